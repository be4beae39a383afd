/**
 * Help with typing: completion, hovers, errors in fields, quick fixes, definitions and renaming.
 *
 * <p>A field's help comes from an {@code Excerpt}: the whole net with the field's draft in its place, which is what
 * the compilers see. Errors come from the compiler of {@code jeton check}, and Java's completions from JDT. That
 * starts at the first completion; until it is ready the JDK's compiler answers, without types that are not imported.
 */
@NullMarked
package org.jeton.ui.assist;

import org.jspecify.annotations.NullMarked;
