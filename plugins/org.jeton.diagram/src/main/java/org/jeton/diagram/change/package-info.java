/**
 * The commands of the canvas, one record each.
 *
 * <p>A new command is a {@code Change}, which plans text edits on a parsed net. The IDE's {@code NetDocument} plans it
 * off the UI thread, refuses it unless the result parses, and applies it as one step of the undo history.
 */
@NullMarked
package org.jeton.diagram.change;

import org.jspecify.annotations.NullMarked;
