package org.jeton.runtime.engine;

import org.jspecify.annotations.Nullable;

/** A token as users read it: {@code String.valueOf}, with arrays shown by content. */
final class DisplayText {
    private DisplayText() {}

    /** The text on one line, cut to a length; of a huge array no more is read than shows. */
    static String of(Object token, int length) {
        StringBuilder text = new StringBuilder();
        try {
            append(text, token, length);
        } catch (RuntimeException | StackOverflowError e) {
            return "(its toString threw " + e.getClass().getSimpleName() + ")";
        }
        String cut = text.length() > length ? text.substring(0, length) + "..." : text.toString();
        return cut.replaceAll("\\R", " ");
    }

    private static void append(StringBuilder text, @Nullable Object value, int length) {
        if (value == null || !value.getClass().isArray()) {
            text.append(value);
            return;
        }
        text.append('[');
        for (int i = 0; i < java.lang.reflect.Array.getLength(value) && text.length() <= length; i++) {
            append(text.append(i == 0 ? "" : ", "), java.lang.reflect.Array.get(value, i), length);
        }
        text.append(']');
    }
}
