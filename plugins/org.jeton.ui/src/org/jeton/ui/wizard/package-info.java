/** The New Net wizard, its templates, and small pictures of nets. */
@NullMarked
package org.jeton.ui.wizard;

import org.jspecify.annotations.NullMarked;
