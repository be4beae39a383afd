/** Checking, formatting and drawing a net's text, and the editors. */
@NullMarked
package org.jeton.cli.edit;

import org.jspecify.annotations.NullMarked;
