package org.jeton.generator.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Generated Java, with the way back from each of its characters to the net. The compilation units follow each other in one text. */
public final class GeneratedSource {
    /** A run of characters copied from an offset of the net. */
    private record Copied(int origin, int length) {}

    private final String text;
    private final NavigableMap<Integer, Copied> copies;
    private final NavigableMap<Integer, Integer> marks;

    private final NavigableMap<Integer, Integer> subnets;
    private final List<Integer> unitEnds;
    private final Map<Integer, Integer> replaced;

    private GeneratedSource(Builder built) {
        text = built.text.toString();
        copies = built.copies;
        marks = built.marks;
        subnets = built.subnets;
        unitEnds = built.unitEnds;
        replaced = built.replaced;
    }

    /** Each with blanks for the text before it, so that positions and lines are the same in all. */
    public List<String> units() {
        List<String> units = new ArrayList<>();
        StringBuilder blanks = new StringBuilder();
        for (int end : unitEnds) {
            String own = text.substring(blanks.length(), end);
            units.add(blanks + own);
            own.chars().forEach(c -> blanks.append(c == '\n' || c == '\r' ? (char) c : ' '));
        }
        return units;
    }

    /** The index of the subnet for which a character was generated. */
    public int subnetAt(int position) {
        return subnets.floorEntry(Math.max(0, position)).getValue();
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

    /** The same for the start of a word that the user wrote, even if it has been replaced. */
    public int originOfWord(int position) {
        return replaced.getOrDefault(position, origin(position));
    }

    /** Whether a replacement, or the last name in it, starts here. */
    public boolean isReplaced(int position) {
        return replaced.containsKey(position);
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

        private final NavigableMap<Integer, Integer> subnets = new TreeMap<>(Map.of(0, 0));
        private final List<Integer> unitEnds = new ArrayList<>();

        private final Map<Integer, Integer> replaced = new HashMap<>();

        void replacing(String part, int origin) {
            if (part.isEmpty()) {
                return;
            }
            replaced.put(text.length(), origin);
            replaced.put(text.length() + part.lastIndexOf('.') + 1, origin);
            generated(part);
        }

        void enter(int subnet) {
            if (subnets.lastEntry().getValue() != subnet) {
                subnets.put(text.length(), subnet);
            }
        }

        void nextUnit() {
            unitEnds.add(text.length());
        }

        void generated(String part) {
            text.append(part);
        }

        void mark(int origin, int subnet) {
            enter(subnet);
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
            return new GeneratedSource(this);
        }
    }
}
