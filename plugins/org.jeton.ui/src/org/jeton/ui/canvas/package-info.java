/** The GEF canvas with its palette. It shows a diagram and turns gestures into changes; it never holds a model of its own. */
@NullMarked
package org.jeton.ui.canvas;

import org.jspecify.annotations.NullMarked;
