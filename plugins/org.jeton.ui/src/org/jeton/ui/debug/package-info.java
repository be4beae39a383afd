/** Steps through the Java of one firing, by the JDK's debug interface, on the lines of the net's file. */
@NullMarked
package org.jeton.ui.debug;

import org.jspecify.annotations.NullMarked;
