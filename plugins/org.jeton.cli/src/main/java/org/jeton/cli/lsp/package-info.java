/** Nets in other editors, by the Language Server Protocol. */
@NullMarked
package org.jeton.cli.lsp;

import org.jspecify.annotations.NullMarked;
