/**
 * Keeps a net that a tool runs from changing anything outside: its files go to an overlay, and it gets no child process and no
 * socket. This guards against accidents, not against hostile code, and native code gets past it.
 *
 * <p>A tool's JVM loads an agent into itself, which hooks the JDK's file, process and socket calls. A call is Jeton's
 * own if the stack has frames of Jeton and none of the net.
 */
@NullMarked
package org.jeton.sandbox;

import org.jspecify.annotations.NullMarked;
