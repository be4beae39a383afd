/** A trace's statistics, reports and exports, and JShell for exploring one. */
@NullMarked
package org.jeton.cli.analyse;

import org.jspecify.annotations.NullMarked;
