/** Links and menus for the Console's pages. */
@NullMarked
package org.jeton.ui.console;

import org.jspecify.annotations.NullMarked;
