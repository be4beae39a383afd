/** Options and operands that several commands take. */
@NullMarked
package org.jeton.cli.option;

import org.jspecify.annotations.NullMarked;
