package org.jeton.kernels.report;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Some work-items by their global ids, or groups by their numbers. Of a very ragged set, only the first ranges are kept. */
public record Ids(long count, List<Range> ranges) {

    private static final int SHOWN = 4;

    /** Has a first id, a last id and a step for each dimension. */
    public record Range(List<Long> from, List<Long> to, List<Long> step) {
        String text() {
            List<String> sides =
                    IntStream.range(0, from.size()).mapToObj(this::side).toList();
            return sides.size() == 1 ? sides.getFirst() : "(" + String.join(", ", sides) + ")";
        }

        private String side(int axis) {
            return from.get(axis)
                    + (from.get(axis).equals(to.get(axis)) ? "" : "–" + to.get(axis))
                    + (step.get(axis) == 1 ? "" : " by " + step.get(axis));
        }
    }

    /** The first few ranges. */
    public String text() {
        return ranges.stream().limit(SHOWN).map(Range::text).collect(Collectors.joining(", "))
                + (ranges.size() > SHOWN ? ", …" : "");
    }

    /** The same after a noun, as in "work-items 0–31". */
    public String text(String noun) {
        return noun + (count == 1 ? " " : "s ") + text();
    }
}
