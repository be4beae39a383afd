package org.jeton.diagram.edit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jeton.language.model.Span;

/** Replaces a span of a text. */
public record TextEdit(Span span, String text) {
    public static TextEdit insert(int offset, String text) {
        return new TextEdit(new Span(offset, offset), text);
    }

    public static TextEdit delete(int start, int end) {
        return new TextEdit(new Span(start, end), "");
    }

    /** The one edit that leaves the common start and end of two texts alone. */
    public static TextEdit between(String before, String after) {
        int limit = Math.min(before.length(), after.length());
        int start = 0;
        while (start < limit && before.charAt(start) == after.charAt(start)) {
            start++;
        }
        int tail = 0;
        while (tail < limit - start
                && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
            tail++;
        }
        return new TextEdit(new Span(start, before.length() - tail), after.substring(start, after.length() - tail));
    }

    /**
     * Orders edits of one text so that they can be applied one after another. Insertions at one offset end up in the
     * order given, and deletions may overlap.
     */
    public static List<TextEdit> inSequence(List<TextEdit> edits) {
        var sorted = new ArrayList<>(edits);
        sorted.sort(Comparator.comparingInt((TextEdit edit) -> edit.span.start())
                .thenComparing(edit -> edit.span.length() > 0));
        var sequence = new ArrayDeque<TextEdit>();
        int done = 0;
        for (var edit : sorted) {
            int start = Math.max(done, edit.span.start());
            done = Math.max(start, edit.span.end());
            sequence.push(new TextEdit(new Span(start, done), edit.text));
        }
        return List.copyOf(sequence);
    }

    public static String apply(String text, List<TextEdit> sequence) {
        var result = new StringBuilder(text);
        sequence.forEach(edit -> result.replace(edit.span.start(), edit.span.end(), edit.text));
        return result.toString();
    }
}
