package org.jeton.runtime.counting;

import org.jspecify.annotations.Nullable;

/** The value of a {@code task} label: a whole number, or else a text. Numbers sort first. */
public record TaskName(long number, @Nullable String text) implements Comparable<TaskName> {
    /** The name of the label. */
    public static final String LABEL = "task";

    @Override
    public int compareTo(TaskName other) {
        if (text == null || other.text == null) {
            return text != null ? 1 : other.text != null ? -1 : Long.compare(number, other.number);
        }
        return text.compareTo(other.text);
    }

    @Override
    public String toString() {
        return text == null ? String.valueOf(number) : text;
    }
}
