/**
 * Runs random nets as generated programs, and compares their firings with a naive scheduler that follows the language's
 * rules to the letter and shares no code with the generator or the runtime.
 */
@NullMarked
package org.jeton.generator.semantics;

import org.jspecify.annotations.NullMarked;
