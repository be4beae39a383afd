/** Shows and edits text with highlighting and problem marks: nets, sequences, and the pieces of Java in the inspector. */
@NullMarked
package org.jeton.ui.text;

import org.jspecify.annotations.NullMarked;
