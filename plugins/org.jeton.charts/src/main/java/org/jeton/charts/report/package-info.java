/** The HTML report. */
@NullMarked
package org.jeton.charts.report;

import org.jspecify.annotations.NullMarked;
