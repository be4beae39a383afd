/** The editors: of a net, with its canvas, text and simulator; of a control sequence; of a trace; and of an attached run. */
@NullMarked
package org.jeton.ui.editor;

import org.jspecify.annotations.NullMarked;
