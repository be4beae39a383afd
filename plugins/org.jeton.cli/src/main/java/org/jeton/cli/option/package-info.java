/** What commands share: their base class, and the options and operands that several take. */
@NullMarked
package org.jeton.cli.option;

import org.jspecify.annotations.NullMarked;
