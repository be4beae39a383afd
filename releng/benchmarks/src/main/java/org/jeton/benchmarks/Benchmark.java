package org.jeton.benchmarks;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One row of the table. Without a baseline, the target is for the figure itself. */
record Benchmark(
        String id, String work, String unit, Measure jeton, String against, Optional<Measure> baseline, String target) {
    static final String HEADER = "| Work | Jeton | Baseline | Ratio (range) | Target |\n|---|---|---|---|---|";

    /** Measures in back-to-back pairs, taking turns to go first, and gives medians. */
    String row(int rounds) throws IOException, InterruptedException {
        List<Double> ours = new ArrayList<>();
        List<Double> theirs = new ArrayList<>();
        List<Double> ratios = new ArrayList<>();
        // This also compiles the net, which is no part of any figure.
        jeton.take();
        for (int round = 0; round < rounds; round++) {
            if (baseline.isEmpty()) {
                ours.add(jeton.take().getFirst());
                continue;
            }
            boolean weStart = round % 2 == 0;
            List<Double> first = (weStart ? jeton : baseline.get()).take();
            List<Double> second = (weStart ? baseline.get() : jeton).take();
            if (!first.subList(1, first.size()).equals(second.subList(1, second.size()))) {
                throw new IOException(id + ": the results differ: " + first + " and " + second);
            }
            ours.add((weStart ? first : second).getFirst());
            theirs.add((weStart ? second : first).getFirst());
            ratios.add(ours.getLast() / theirs.getLast());
        }
        ratios.sort(null);
        String comparison = ratios.isEmpty()
                ? " | "
                : against + ": " + median(theirs) + " " + unit + " | **" + median(ratios) + "** ("
                        + shown(ratios.getFirst()) + " to " + shown(ratios.getLast()) + ")";
        return "| " + work + " | " + median(ours) + " " + unit + " | " + comparison + " | " + target + " |";
    }

    private static String median(List<Double> values) {
        return shown(values.stream().sorted().toList().get(values.size() / 2));
    }

    private static String shown(double value) {
        return BigDecimal.valueOf(Math.rint(value * 1000) / 1000)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }
}
