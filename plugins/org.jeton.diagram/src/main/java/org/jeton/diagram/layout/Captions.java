package org.jeton.diagram.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jeton.diagram.model.JavaText;
import org.jeton.language.model.Line;
import org.jeton.language.model.Span;

/** The short forms in which pieces of Java appear on the canvas. */
public final class Captions {
    private static final int COLUMNS = 30;
    private static final int MAX_LINES = 4;

    private Captions() {}

    /** What stands between a line's colon and its semicolon. */
    public static Span inscription(Line.Arc line, String text) {
        int start = JavaText.indexOf(
                        text, ':', line.place().span().end(), line.span().end())
                + 1;
        int end = line.span().end() - 1;
        while (start < end && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        return new Span(start, end);
    }

    /** As a string of the net's language. */
    public static String quoted(String words) {
        return "\"" + oneLine(words).replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
    }

    public static String oneLine(String java) {
        return java.strip().replaceAll("\\s+", " ");
    }

    /** Breaks into lines of about equal length, at spaces where possible. What is still too long ends in dots. */
    static List<String> wrap(String java) {
        return wrap(java, MAX_LINES);
    }

    static List<String> wrap(String java, int mostLines) {
        var rest = oneLine(java);
        var lines = new ArrayList<String>();
        while (rest.length() > COLUMNS) {
            if (lines.size() == mostLines - 1) {
                rest = rest.substring(0, COLUMNS - 1) + "…";
                break;
            }
            int cut = breakNear(rest, rest.length() / Math.ceilDiv(rest.length(), COLUMNS));
            lines.add(rest.substring(0, cut).strip());
            rest = rest.substring(cut).strip();
        }
        lines.add(rest);
        return lines;
    }

    private static int breakNear(String text, int ideal) {
        return IntStream.rangeClosed(1, COLUMNS)
                .boxed()
                .min(Comparator.comparingInt(cut -> Math.abs(cut - ideal) + awkwardness(text, cut)))
                .orElseThrow();
    }

    private static int awkwardness(String text, int cut) {
        char before = text.charAt(cut - 1);
        if (text.charAt(cut) == ' ') {
            boolean natural =
                    before == ',' || before == ']' || text.startsWith(" @", cut) || text.startsWith(" &&", cut);
            return natural ? 0 : 8;
        }
        return text.charAt(cut) == '.' || (before == '(' && text.charAt(cut) != ')') ? 16 : 100;
    }
}
