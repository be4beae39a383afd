/** Paints a net's {@code preview} blocks, in a child JVM. */
@NullMarked
package org.jeton.viewer.preview;

import org.jspecify.annotations.NullMarked;
