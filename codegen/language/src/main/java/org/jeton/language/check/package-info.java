/** The checks that need no Java compiler: names, options, variables, labels and layout. */
@NullMarked
package org.jeton.language.check;

import org.jspecify.annotations.NullMarked;
