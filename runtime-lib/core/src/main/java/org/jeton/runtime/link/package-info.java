/** Connections between a run's processes and the tools that watch them. Each starts with a secret. */
@NullMarked
package org.jeton.runtime.link;

import org.jspecify.annotations.NullMarked;
