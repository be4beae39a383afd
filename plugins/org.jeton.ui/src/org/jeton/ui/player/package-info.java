/**
 * Drives a simulation, an attached run or a trace from the UI thread without waiting for it. Sessions and traces are
 * touched only by a player's own thread, which hands back immutable frames.
 */
@NullMarked
package org.jeton.ui.player;

import org.jspecify.annotations.NullMarked;
