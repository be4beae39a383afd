package org.jeton.tracelog.statistics;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jeton.runtime.trace.CodeFrame;
import org.jeton.tracelog.run.Profile;
import org.jeton.tracelog.run.Run;

/**
 * Where a profile's samples fall. A sample counts for the innermost frame that the user has written, so a method's share
 * includes the JDK's and libraries' code that it calls.
 *
 * @param methods the hottest first, each with its hottest line
 * @param lines the hottest first
 * @param allocations the greatest first, one for each transition, with the line that allocates most
 */
public record HotSpots(List<Spot> methods, List<Spot> lines, List<Spot> allocations) {
    private static final int LISTED = 200;

    /**
     * Some code in one transition.
     *
     * @param transition empty for code that belongs to none
     * @param amount samples, or bytes
     * @param share of all the run's
     */
    public record Spot(String transition, CodeFrame frame, long amount, double share) {}

    private record Line(String transition, CodeFrame frame) {}

    static HotSpots of(Run run) {
        Profile profile = run.profile();
        Map<Line, Long> samples = new LinkedHashMap<>();
        Map<Line, Long> bytes = new LinkedHashMap<>();
        for (int sample = 0; sample < profile.samples(); sample++) {
            int transition = profile.transition(sample);
            Line line = new Line(transition < 0 ? "" : run.transitionName(transition), profile.ownFrame(sample));
            (profile.bytes(sample) > 0 ? bytes : samples).merge(line, Math.max(1, profile.bytes(sample)), Long::sum);
        }
        return new HotSpots(
                summed(samples, line -> List.of(line.transition, line.frame.method())),
                summed(samples, line -> line),
                summed(bytes, Line::transition));
    }

    private static List<Spot> summed(Map<Line, Long> amounts, Function<Line, Object> group) {
        double all = amounts.values().stream().mapToDouble(amount -> amount).sum();
        return amounts.entrySet().stream()
                .collect(Collectors.groupingBy(
                        entry -> group.apply(entry.getKey()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(lines -> {
                    Line most =
                            Collections.max(lines, Map.Entry.comparingByValue()).getKey();
                    long sum = lines.stream().mapToLong(Map.Entry::getValue).sum();
                    return new Spot(most.transition, most.frame, sum, (double) sum / all);
                })
                .sorted(Comparator.comparingLong(spot -> -spot.amount))
                .limit(LISTED)
                .toList();
    }
}
