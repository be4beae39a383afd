/** The HTML report: several runs' diagnoses, charts and tables on one page. */
@NullMarked
package org.jeton.charts.report;

import org.jspecify.annotations.NullMarked;
