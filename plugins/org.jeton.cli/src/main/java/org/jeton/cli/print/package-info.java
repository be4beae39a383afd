/** What all commands print: progress, problems and JSON. */
@NullMarked
package org.jeton.cli.print;

import org.jspecify.annotations.NullMarked;
