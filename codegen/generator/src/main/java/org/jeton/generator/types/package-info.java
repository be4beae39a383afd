/** What follows from the Java type of a token: how it is stored, compared and sent. */
@NullMarked
package org.jeton.generator.types;

import org.jspecify.annotations.NullMarked;
