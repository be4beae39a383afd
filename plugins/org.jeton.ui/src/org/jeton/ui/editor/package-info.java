/** The net's editor, with its canvas, text and form. */
@NullMarked
package org.jeton.ui.editor;

import org.jspecify.annotations.NullMarked;
