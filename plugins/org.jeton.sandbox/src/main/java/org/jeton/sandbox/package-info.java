/**
 * Keeps a net that a tool runs from changing anything outside: its files go to an overlay, and it gets no child process and no
 * socket. This guards against accidents, not against hostile code, and native code gets past it.
 */
@NullMarked
package org.jeton.sandbox;

import org.jspecify.annotations.NullMarked;
