package org.jeton.language.format;

import java.util.BitSet;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jeton.language.text.JavaScanner;
import org.jeton.language.text.JavaScanner.Token;

/** The lines of a text, however they end. */
final class TextLineIndex {
    private final NavigableMap<Integer, String> indentsByStart = new TreeMap<>();
    private final String ending;

    TextLineIndex(String text) {
        for (int start = 0; start < text.length(); start++) {
            if (start == 0 || endsLine(text, start - 1)) {
                indentsByStart.put(start, text.substring(start, indentEnd(text, start)));
            }
        }
        // The last ending rules, because it is the one that formatting is sure to write itself.
        int last = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r'));
        ending = last < 0 ? "\n" : text.startsWith("\r\n", last - 1) ? "\r\n" : text.substring(last, last + 1);
    }

    String ending() {
        return ending;
    }

    /** The indentation of the line that holds an offset. */
    String indentAt(int offset) {
        return indentsByStart.floorEntry(offset).getValue();
    }

    static int breaks(String text) {
        int breaks = 0;
        for (int i = 0; i < text.length(); i++) {
            breaks += endsLine(text, i) ? 1 : 0;
        }
        return breaks;
    }

    /** Swaps one indentation for another in each line but the first. Text blocks and lines that lack it stay. */
    static String reindent(String java, String from, String to) {
        if (from.equals(to) || breaks(java) == 0) {
            return java;
        }
        var literals = new BitSet();
        for (Token token : JavaScanner.scan(java)) {
            if (token.kind() == JavaScanner.Kind.LITERAL) {
                literals.set(token.start(), token.end());
            }
        }
        var out = new StringBuilder();
        int copied = 0;
        for (int start = 1; start < java.length(); start++) {
            if (endsLine(java, start - 1)
                    && !literals.get(start - 1)
                    && java.startsWith(from, start)
                    && !isBlank(java, start)) {
                out.append(java, copied, start).append(to);
                copied = start + from.length();
            }
        }
        return out.append(java, copied, java.length()).toString();
    }

    private static boolean isBlank(String text, int lineStart) {
        int end = indentEnd(text, lineStart);
        return end == text.length() || text.charAt(end) == '\n' || text.charAt(end) == '\r';
    }

    private static int indentEnd(String text, int lineStart) {
        int end = lineStart;
        while (end < text.length() && (text.charAt(end) == ' ' || text.charAt(end) == '\t')) {
            end++;
        }
        return end;
    }

    private static boolean endsLine(String text, int index) {
        return text.charAt(index) == '\n' || (text.charAt(index) == '\r' && !text.startsWith("\n", index + 1));
    }
}
