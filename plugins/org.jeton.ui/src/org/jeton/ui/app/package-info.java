/** Starts the IDE: its window, its welcome page with the examples, and the handlers of the main menu. */
@NullMarked
package org.jeton.ui.app;

import org.jspecify.annotations.NullMarked;
