package org.jeton.diagram.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.diagram.layout.Captions;
import org.jeton.runtime.state.NetState;

/** The short texts in which a state is shown. */
public final class StateWording {
    private StateWording() {}

    /** Such as {@code 1 token} or {@code 1,200 tokens}. */
    public static String count(long number, String noun) {
        return number(number) + " " + noun + (number == 1 ? "" : "s");
    }

    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** A queue's first tokens in so many characters, or its size if their texts are unknown. */
    public static String tokens(long size, List<String> first, int columns) {
        return first.isEmpty()
                ? count(size, "token")
                : cut(String.join(", ", first) + (size > first.size() ? ", …" : ""), columns);
    }

    public static String variables(NetState.Running firing) {
        return firing.variables().stream()
                .map(variable -> variable.name() + " = " + variable.text())
                .collect(Collectors.joining(", "));
    }

    /** Ascending ranks, with a run of three or more as {@code 2-5}. */
    public static String ranks(List<Integer> ranks) {
        var parts = new ArrayList<String>();
        int first = 0;
        while (first < ranks.size()) {
            int last = first;
            while (last + 1 < ranks.size() && ranks.get(last + 1) == ranks.get(last) + 1) {
                last++;
            }
            boolean run = last - first >= 2;
            parts.add(ranks.get(first) + (run ? "-" + ranks.get(last) : ""));
            first = (run ? last : first) + 1;
        }
        return String.join(", ", parts);
    }

    static String who(List<Integer> ranks) {
        return (ranks.size() == 1 ? "Rank " : "Ranks ") + ranks(ranks);
    }

    /** One line of at most so many characters. */
    public static String cut(String text, int columns) {
        var line = Captions.oneLine(text);
        return line.codePointCount(0, line.length()) <= columns
                ? line
                : line.substring(0, line.offsetByCodePoints(0, columns - 1)) + "…";
    }

    /** At most three digits and a unit, to fit into a place. */
    static String brief(long number) {
        int power = 0;
        long rest = number;
        while (rest >= 1000) {
            rest /= 1000;
            power++;
        }
        return power == 0 ? String.valueOf(rest) : rest + "kMGTPE".substring(power - 1, power);
    }

    static List<String> atMost(List<String> lines, int most) {
        return lines.size() <= most
                ? lines
                : Stream.concat(
                                lines.stream().limit(most - 1L),
                                Stream.of("and " + (lines.size() - most + 1) + " more"))
                        .toList();
    }
}
