package org.jeton.benchmarks;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** One row of the table. Without a baseline, the target is for the figure itself. */
record Benchmark(
        String id, String work, String unit, Measure jeton, String against, Optional<Measure> baseline, String target) {
    static final String HEADER = "| Work | Jeton | Baseline | Ratio (range) | Target |\n|---|---|---|---|---|";

    /** The medians of one series. Without a baseline, its figure and the ratio are NaN. */
    record Series(double ours, double theirs, double ratio) {}

    /** Measures in back-to-back pairs, taking turns to go first from the given round on. */
    Series measure(int firstRound, int rounds) throws IOException, InterruptedException {
        if (firstRound == 0) {
            // This also compiles the net, which is no part of any figure.
            jeton.take();
        }
        List<Series> pairs = new ArrayList<>();
        for (int round = firstRound; round < firstRound + rounds; round++) {
            if (baseline.isEmpty()) {
                pairs.add(new Series(jeton.take().getFirst(), Double.NaN, Double.NaN));
                continue;
            }
            boolean weStart = round % 2 == 0;
            List<Double> first = (weStart ? jeton : baseline.get()).take();
            List<Double> second = (weStart ? baseline.get() : jeton).take();
            if (!first.subList(1, first.size()).equals(second.subList(1, second.size()))) {
                throw new IOException(id + ": the results differ: " + first + " and " + second);
            }
            double ours = (weStart ? first : second).getFirst();
            double theirs = (weStart ? second : first).getFirst();
            pairs.add(new Series(ours, theirs, ours / theirs));
        }
        return medians(pairs);
    }

    /** The medians of all series, and the range of their ratios. */
    String row(List<Series> all) {
        Series middle = medians(all);
        List<Double> ratios = all.stream().map(Series::ratio).sorted().toList();
        String comparison = baseline.isEmpty()
                ? " | "
                : against + ": " + shown(middle.theirs()) + " " + unit + " | **" + shown(middle.ratio()) + "** ("
                        + shown(ratios.getFirst()) + " to " + shown(ratios.getLast()) + ")";
        return "| " + work + " | " + shown(middle.ours()) + " " + unit + " | " + comparison + " | " + target + " |";
    }

    private static Series medians(List<Series> all) {
        return new Series(median(all, Series::ours), median(all, Series::theirs), median(all, Series::ratio));
    }

    private static double median(List<Series> all, ToDoubleFunction<Series> figure) {
        return all.stream().mapToDouble(figure).sorted().toArray()[all.size() / 2];
    }

    private static String shown(double value) {
        return BigDecimal.valueOf(Math.rint(value * 1000) / 1000)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }
}
