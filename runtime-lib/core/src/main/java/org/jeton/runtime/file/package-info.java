/** Reads text files and writes files whole or not at all, for programs and tools alike. */
@NullMarked
package org.jeton.runtime.file;

import org.jspecify.annotations.NullMarked;
