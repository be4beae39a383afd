/** What a state is, and which steps lead on from it. The net's generated code decides each step once, and a memo after that. */
@NullMarked
package org.jeton.verifier.step;

import org.jspecify.annotations.NullMarked;
