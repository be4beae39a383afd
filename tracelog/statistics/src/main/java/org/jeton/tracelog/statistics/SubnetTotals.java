package org.jeton.tracelog.statistics;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The figures of a subnet's transitions together. Times are nanoseconds.
 *
 * @param work without collectives' waiting for other ranks
 * @param critical its part of the critical path
 */
public record SubnetTotals(
        String name, int transitions, long count, Moments durations, long work, long critical, long outliers) {
    /** Each before those in it. */
    public static List<SubnetTotals> of(Statistics statistics) {
        return statistics.run().subnets().stream()
                .map(name -> {
                    int[] inside = statistics.run().transitionsIn(name).toArray();
                    List<Statistics.OfTransition> each = IntStream.of(inside)
                            .mapToObj(statistics.transitions()::get)
                            .toList();
                    Moments durations = new Moments();
                    each.forEach(one -> durations.addAll(one.durations()));
                    return new SubnetTotals(
                            name,
                            inside.length,
                            each.stream()
                                    .mapToLong(Statistics.OfTransition::count)
                                    .sum(),
                            durations,
                            each.stream()
                                    .mapToLong(Statistics.OfTransition::work)
                                    .sum(),
                            IntStream.of(inside)
                                    .mapToLong(statistics.path()::timeIn)
                                    .sum(),
                            IntStream.of(inside)
                                    .mapToLong(statistics.outliers()::count)
                                    .sum());
                })
                .toList();
    }
}
