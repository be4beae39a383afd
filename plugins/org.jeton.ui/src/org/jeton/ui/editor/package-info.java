/** The one editor of a net: the canvas with its inspector, and the text, on one document. */
@NullMarked
package org.jeton.ui.editor;

import org.jspecify.annotations.NullMarked;
