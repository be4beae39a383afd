/** The editor of control sequences. */
@NullMarked
package org.jeton.ui.sequence;

import org.jspecify.annotations.NullMarked;
