/** Stands in for a class that JFace once had. The fragment shows it to GEF alone. */
@NullMarked
package org.eclipse.jface.util;

import org.jspecify.annotations.NullMarked;
