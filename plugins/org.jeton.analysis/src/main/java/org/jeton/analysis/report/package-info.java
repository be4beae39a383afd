/** The HTML report. */
@NullMarked
package org.jeton.analysis.report;

import org.jspecify.annotations.NullMarked;
