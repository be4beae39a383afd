/** Starts the IDE: its window, its start page, and the commands that need no open net. */
@NullMarked
package org.jeton.ui.app;

import org.jspecify.annotations.NullMarked;
