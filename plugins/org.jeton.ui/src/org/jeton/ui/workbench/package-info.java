/** What all of Jeton's editors are made of: inputs, pages, notices and commands' handlers. */
@NullMarked
package org.jeton.ui.workbench;

import org.jspecify.annotations.NullMarked;
