/** Moves bytes between ranks, and nothing more. */
@NullMarked
package org.jeton.runtime.transport;

import org.jspecify.annotations.NullMarked;
