/** Editing as text: the whole net, and the pieces of Java in the inspector. */
@NullMarked
package org.jeton.ui.text;

import org.jspecify.annotations.NullMarked;
