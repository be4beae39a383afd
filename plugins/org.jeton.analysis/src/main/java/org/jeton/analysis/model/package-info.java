/** A run as analyses see it: workers, firings, dependencies and packets, in columns outside the heap. */
@NullMarked
package org.jeton.analysis.model;

import org.jspecify.annotations.NullMarked;
