package org.jeton.generator.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Generated Java, with the way back from each of its characters to the net. */
public final class GeneratedSource {
    /** A run of characters copied from an offset of the net. */
    private record Copied(int origin, int length) {}

    private final String text;
    private final NavigableMap<Integer, Copied> copies;
    private final NavigableMap<Integer, Integer> marks;

    private GeneratedSource(String text, NavigableMap<Integer, Copied> copies, NavigableMap<Integer, Integer> marks) {
        this.text = text;
        this.copies = copies;
        this.marks = marks;
    }

    public String text() {
        return text;
    }

    /** Whether the user wrote this character. */
    public boolean isCopied(int position) {
        Map.Entry<Integer, Copied> copy = copies.floorEntry(position);
        return copy != null && position < copy.getKey() + copy.getValue().length();
    }

    /**
     * The offset in the net that a position stands for, or -1. Generated text stands for the user's text that it
     * touches or, failing that, precedes on its line; otherwise for the part of the net that it was made for.
     */
    public int origin(int position) {
        Map.Entry<Integer, Copied> before = copies.floorEntry(position);
        if (before != null && position <= before.getKey() + before.getValue().length()) {
            return before.getValue().origin() + position - before.getKey();
        }
        return firstOnLine(position);
    }

    private int firstOnLine(int position) {
        int lineEnd = text.indexOf('\n', position);
        lineEnd = lineEnd < 0 ? text.length() : lineEnd;
        Map.Entry<Integer, Copied> after = copies.ceilingEntry(position);
        if (after != null && after.getKey() < lineEnd) {
            return after.getValue().origin();
        }
        Map.Entry<Integer, Integer> mark = marks.floorEntry(lineEnd);
        return mark == null ? -1 : mark.getValue();
    }

    /** For each line, the offset in the net that a stack frame on it stands for, or -1. */
    public List<Integer> lineOrigins() {
        List<Integer> origins = new ArrayList<>();
        for (int start = 0; start < text.length(); ) {
            int end = start;
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
                end++;
            }
            int from = firstWord(start, end);
            origins.add(isCopied(from) ? origin(from) : firstOnLine(from));
            start = text.startsWith("\r\n", end) ? end + 2 : end + 1;
        }
        return origins;
    }

    private int firstWord(int start, int end) {
        int word = start;
        while (word < end && Character.isWhitespace(text.charAt(word))) {
            word++;
        }
        return word;
    }

    /** Collects the text from first to last. */
    static final class Builder {
        private final StringBuilder text = new StringBuilder();
        private final NavigableMap<Integer, Copied> copies = new TreeMap<>();
        private final NavigableMap<Integer, Integer> marks = new TreeMap<>();

        void generated(String part) {
            text.append(part);
        }

        void mark(int origin) {
            marks.put(text.length(), origin);
        }

        void copied(String part, int origin) {
            if (part.isEmpty()) {
                return;
            }
            Map.Entry<Integer, Copied> last = copies.lastEntry();
            int length = last == null ? 0 : last.getValue().length();
            if (last != null
                    && last.getKey() + length == text.length()
                    && last.getValue().origin() + length == origin) {
                copies.put(last.getKey(), new Copied(origin - length, length + part.length()));
            } else {
                copies.put(text.length(), new Copied(origin, part.length()));
            }
            text.append(part);
        }

        /** The white space that the present line starts with. */
        String indentation() {
            int start = text.lastIndexOf("\n") + 1;
            int end = start;
            while (end < text.length() && (text.charAt(end) == ' ' || text.charAt(end) == '\t')) {
                end++;
            }
            return text.substring(start, end);
        }

        GeneratedSource build() {
            return new GeneratedSource(text.toString(), copies, marks);
        }
    }
}
