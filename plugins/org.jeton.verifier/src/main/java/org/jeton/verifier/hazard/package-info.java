/**
 * Finds what would make a verdict false. The search runs code on copies of tokens, in any order and many times, so it cannot
 * follow a net whose behaviour rests on anything but its tokens' contents: on static state, on an object that two tokens share
 * and code changes, on identity, on the order in a hash table, or on files that it writes and reads back.
 *
 * <p>Changes of static fields, of tokens that stay in their places and of files are caught as the code runs. For the rest, the
 * runs that might depend on it are kept, and repeated once the search is over.
 */
@NullMarked
package org.jeton.verifier.hazard;

import org.jspecify.annotations.NullMarked;
