/** An open net: its one text and undo history, what is parsed from that, and its file. */
@NullMarked
package org.jeton.ui.document;

import org.jspecify.annotations.NullMarked;
