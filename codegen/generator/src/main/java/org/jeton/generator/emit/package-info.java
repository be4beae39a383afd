/** Generates a net's class with JavaPoet. */
@NullMarked
package org.jeton.generator.emit;

import org.jspecify.annotations.NullMarked;
