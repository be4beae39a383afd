/** The classes that a net's own Java may name. Every package below this one is internal. */
@NullMarked
package org.jeton.runtime;

import org.jspecify.annotations.NullMarked;
