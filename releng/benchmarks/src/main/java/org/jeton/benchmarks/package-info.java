/** Runs each benchmark beside its baseline, and prints the manual's table. */
@NullMarked
package org.jeton.benchmarks;

import org.jspecify.annotations.NullMarked;
