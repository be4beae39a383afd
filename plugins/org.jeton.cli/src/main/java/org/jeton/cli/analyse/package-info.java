/** A trace's statistics, reports and exports. */
@NullMarked
package org.jeton.cli.analyse;

import org.jspecify.annotations.NullMarked;
