/**
 * Joins Eclipse's Java debugger to runs and simulations.
 *
 * <p>The debugger is JDT's, on the source maps of {@code DebugJar}. {@code Stops} and {@code FrameFilter} keep it to
 * the user's code, {@code DebugLabels} to the net's names, and {@code EvaluationSources} gives expressions the net's
 * imports.
 */
@NullMarked
package org.jeton.ui.debug;

import org.jspecify.annotations.NullMarked;
