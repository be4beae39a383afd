package org.jeton.charts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jeton.analysis.board.Kind;
import org.jeton.analysis.board.Range;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.View;
import org.jeton.tracelog.load.Samples;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;
import org.jeton.tracelog.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SamplingTest {
    private static double overlap(long from, long to, double start, double end) {
        return Math.max(0, Math.min((double) to, end) - Math.max((double) from, start));
    }

    @Test
    void withinItsBudgetASampleIsEveryFiringThatOverlaps() {
        try (Run run = Samples.random(3, 3000)) {
            Firings firings = run.firings();
            Intervals all = new SelectedFirings(run, List.of()).members(WorkProgress.NONE);
            Random random = new Random(1);
            for (int round = 0; round < 100; round++) {
                long from = random.nextLong(run.makespan());
                Range range = new Range(from, from + random.nextInt(1 << random.nextInt(14)));
                List<Integer> found = new ArrayList<>();
                assertThat(all.sample(range, 3000, (firing, _) -> found.add(firing)))
                        .isEqualTo(1);
                assertThat(found.stream().sorted().toList())
                        .isEqualTo(IntStream.range(0, firings.count())
                                .filter(one -> firings.start(one) <= range.to() && firings.end(one) >= range.from())
                                .boxed()
                                .toList());
            }
        }
    }

    @Test
    void beyondItASampleKeepsTheCountEachWorkersShareAndTheRareFirings() {
        try (Run run = Samples.random(4, 200_000)) {
            Firings firings = run.firings();
            double[] busy = new double[run.workers().size()];
            double[] count = new double[2];
            List<Integer> longest = new ArrayList<>();
            new SelectedFirings(run, List.of())
                    .members(WorkProgress.NONE)
                    .sample(new Range(0, run.makespan()), 40_000, (firing, weight) -> {
                        busy[firings.worker(firing)] += weight * (double) firings.duration(firing);
                        count[0] += weight;
                        count[1]++;
                        if (firings.duration(firing) >= 64) {
                            longest.add(firing);
                        }
                    });
            assertThat(count[0]).isEqualTo(200_000);
            assertThat(count[1]).isLessThanOrEqualTo(40_000);
            assertThat(longest).hasSize((int) IntStream.range(0, 200_000)
                    .filter(one -> firings.duration(one) >= 64)
                    .count());
            List<Statistics.OfWorker> exact =
                    Statistics.of(run, WorkProgress.NONE).workers();
            for (int worker = 0; worker < busy.length; worker++) {
                assertThat(busy[worker]).isCloseTo(exact.get(worker).busy(), withinPercentage(5));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void aSlicesCellsSumToItsUtilisationAndItsReadyCountIsTheMean(long seed) {
        try (Run run = Samples.random(seed, 400)) {
            Firings firings = run.firings();
            Charts charts = new Charts(Statistics.of(run, WorkProgress.NONE));
            Range range = new Range(run.makespan() / 5, run.makespan());
            FiringChart sheet = new FiringChart(
                    charts, new ChartRequest(View.of(Kind.ITERATIONS), range, Selection.ALL, 800, 400, false));
            double[] rows = {0, 1, 2, 3, 4, 5};
            Slices cells = Iterations.cells(sheet, FiringSample.of(sheet), 37, rows);
            double[][] ready = charts.readiness(WorkProgress.NONE).readyCounts(range, 37, 1000);
            for (int slice = 0; slice < 37; slice++) {
                double from = cells.edge(slice);
                double to = cells.edge(slice + 1);
                double[] expected = new double[(rows.length + 1) * 3];
                double[] waiting = new double[run.ranks()];
                for (int firing = 0; firing < firings.count(); firing++) {
                    double iteration = run.values().get("iteration").number(firing);
                    expected[
                                    (Double.isNaN(iteration) ? rows.length : (int) iteration) * 3
                                            + firings.transition(firing)] +=
                            overlap(firings.start(firing), firings.end(firing), from, to)
                                    / (to - from)
                                    / run.workers().size();
                    waiting[run.workers().get(firings.worker(firing)).rank()] +=
                            overlap(firings.ready(firing), firings.start(firing), from, to) / (to - from);
                }
                for (int cell = 0; cell < expected.length; cell++) {
                    assertThat(cells.means(cell)[slice]).isCloseTo(expected[cell], within(1e-9));
                }
                for (int rank = 0; rank < waiting.length; rank++) {
                    assertThat(ready[rank][slice]).isCloseTo(waiting[rank], within(1e-9));
                }
            }
            Statistics.OfRank first = charts.statistics().ranks().getFirst();
            assertThat(charts.readiness(WorkProgress.NONE).starvingWorkers(0, charts.wholeRange(), 1)[0])
                    .isCloseTo(first.starved() * first.workers(), within(1e-9));
        }
    }
}
