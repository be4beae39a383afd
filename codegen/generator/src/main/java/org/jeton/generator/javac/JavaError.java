package org.jeton.generator.javac;

import org.jspecify.annotations.Nullable;

/**
 * An error that the Java compiler found.
 *
 * @param file the file from a {@code sources} folder, or null for the net
 * @param offset in that file; -1 if it is in generated text that stands for nothing in the net
 * @param subnet the index of the one in whose copy of the text it was found
 * @param written whether the user wrote the text that the compiler points at
 * @param code the compiler's key for the kind of error
 */
public record JavaError(
        @Nullable JavaSource file, int offset, int subnet, boolean written, String code, String message) {}
