/** The child JVM in which a simulated net's code runs. */
@NullMarked
package org.jeton.simulator.process;

import org.jspecify.annotations.NullMarked;
