/** Finding and changing a project's files, and the commands of their editors. */
@NullMarked
package org.jeton.ui.navigator;

import org.jspecify.annotations.NullMarked;
