package org.jeton.tracelog.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;
import org.jeton.tracelog.load.Samples;
import org.jeton.tracelog.run.Dependencies;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunBuilder;
import org.jeton.tracelog.run.RunTransition;
import org.jeton.tracelog.run.RunWorker;
import org.jeton.tracelog.run.WorkProgress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the statistics of random runs against their definitions, worked out the slow way. */
class StatisticsTest {
    static LongStream seeds() {
        return LongStream.range(0, 40);
    }

    private static IntStream firings(Run run, IntPredicate wanted) {
        return IntStream.range(0, run.firings().count()).filter(wanted);
    }

    private static IntStream dependencies(Run run, int firing) {
        return IntStream.range(
                run.firings().firstDependency(firing), run.firings().dependenciesEnd(firing));
    }

    private static RunWorker worker(Run run, int firing) {
        return run.workers().get(run.firings().worker(firing));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void durationsAndOutliers(long seed) {
        try (Run run = Samples.random(seed, 1 + (int) seed * 7)) {
            Firings all = run.firings();
            Statistics figures = Statistics.of(run, WorkProgress.NONE);
            for (Statistics.OfTransition transition : figures.transitions()) {
                IntPredicate own = firing -> all.transition(firing) == transition.index();
                var expected = new DescriptiveStatistics(
                        firings(run, own).mapToDouble(all::duration).toArray());
                assertThat(transition.count()).isEqualTo(expected.getN());
                if (transition.count() > 0) {
                    assertThat(transition.durations().total()).isCloseTo(expected.getSum(), within(1e-6));
                    assertThat(transition.durations().deviation())
                            .isCloseTo(expected.getStandardDeviation(), within(1e-6));
                    assertThat(transition.durations().max()).isEqualTo(expected.getMax());
                }
                long outliers = 0;
                for (var kind : transition.kinds().entrySet()) {
                    double[] times = firings(
                                    run,
                                    own.and(firing -> worker(run, firing).kind().equals(kind.getKey())))
                            .mapToDouble(all::duration)
                            .toArray();
                    Percentile asInR = new Percentile().withEstimationType(Percentile.EstimationType.R_7);
                    double first = asInR.evaluate(times, 25);
                    double third = asInR.evaluate(times, 75);
                    assertThat(kind.getValue().quartiles())
                            .isEqualTo(new Quartiles(first, asInR.evaluate(times, 50), third));
                    outliers += Arrays.stream(times)
                            .filter(time -> time > third + 1.5 * (third - first))
                            .count();
                }
                assertThat(figures.outliers().count(transition.index())).isEqualTo(outliers);
            }
            assertThat(figures.tasks().latency().count()).isEqualTo(Math.ceilDiv(all.count(), 4));
            assertThat(figures.tasks().slowest().getFirst().work())
                    .isEqualTo(firings(run, firing -> firing % 4 == 0)
                            .mapToLong(first -> firings(run, firing -> firing / 4 == first / 4)
                                    .mapToLong(all::duration)
                                    .sum())
                            .max()
                            .orElseThrow());
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theCriticalPathIsTheHeaviestAndItsPartsAddUp(long seed) {
        try (Run run = Samples.random(seed, 150)) {
            Statistics figures = Statistics.of(run, WorkProgress.NONE);
            for (boolean packets : List.of(false, true)) {
                // Backwards, unlike the product: the heaviest path that starts with each firing.
                long[] onward = new long[run.firings().count()];
                for (int firing = onward.length - 1; firing >= 0; firing--) {
                    onward[firing] += run.firings().duration(firing);
                    for (int one : dependencies(run, firing).toArray()) {
                        int producer = run.dependencies().producer(one);
                        long travel = packets
                                ? run.dependencies().arrival(one)
                                        - run.firings().end(producer)
                                : 0;
                        onward[producer] = Math.max(onward[producer], travel + onward[firing]);
                    }
                }
                CriticalPath path = packets ? figures.pathWithPackets() : figures.path();
                long inFirings = firings(run, path::contains)
                        .mapToLong(run.firings()::duration)
                        .sum();
                assertThat(path.length())
                        .isEqualTo(Arrays.stream(onward).max().orElseThrow())
                        .isEqualTo(inFirings
                                + IntStream.range(0, run.routes().size())
                                        .mapToLong(path::packetTimeOn)
                                        .sum())
                        .isLessThanOrEqualTo(run.makespan());
                assertThat(IntStream.range(0, 3).mapToLong(path::timeIn).sum()).isEqualTo(inFirings);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void starvationAndEfficienciesAgreeWithCountingEveryNanosecond(long seed) {
        try (Run run = Samples.random(seed, 60)) {
            Firings all = run.firings();
            Statistics figures = Statistics.of(run, WorkProgress.NONE);
            double[] busy = new double[run.ranks()];
            for (Statistics.OfRank rank : figures.ranks()) {
                long starved = 0;
                long ready = 0;
                for (long time = 0; time < run.makespan(); time++) {
                    long now = time;
                    IntPredicate here = firing -> worker(run, firing).rank() == rank.rank();
                    long waiting = firings(run, here.and(one -> all.ready(one) <= now && now < all.start(one)))
                            .count();
                    long running = firings(run, here.and(one -> all.start(one) <= now && now < all.end(one)))
                            .count();
                    starved += waiting == 0 ? rank.workers() - running : 0;
                    ready += waiting;
                    busy[rank.rank()] += (double) running / rank.workers();
                }
                assertThat(rank.starved() * rank.workers() * run.makespan()).isCloseTo(starved, within(1e-6));
                assertThat(rank.ready() * run.makespan()).isCloseTo(ready, within(1e-6));
            }
            var ranks = Arrays.stream(busy).summaryStatistics();
            assertThat(figures.loadBalance()).isCloseTo(ranks.getAverage() / ranks.getMax(), within(1e-9));
            assertThat(figures.parallelEfficiency()).isCloseTo(ranks.getAverage() / run.makespan(), within(1e-9));
            assertThat(figures.areaBound()).isPositive().isLessThanOrEqualTo(run.makespan());
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theLateInputIsTheOneThatCameLast(long seed) {
        try (Run run = Samples.random(seed, 120)) {
            Dependencies all = run.dependencies();
            Map<String, Double> expected = new HashMap<>();
            firings(run, _ -> true).forEach(firing -> {
                long[] last = new long[2];
                dependencies(run, firing).forEach(one -> {
                    int place = run.routes().get(all.route(one)).place();
                    last[place] = Math.max(last[place], all.arrival(one));
                });
                if (last[0] != last[1]) {
                    String key = run.firings().transition(firing) + (last[0] > last[1] ? "p" : "q");
                    expected.merge(key, (double) Math.abs(last[0] - last[1]), Double::sum);
                }
            });
            Map<String, Double> found = new HashMap<>();
            Statistics.of(run, WorkProgress.NONE)
                    .lateInputs()
                    .forEach(late -> found.put(
                            late.transition() + late.input(), late.lateness().total()));
            assertThat(found).isEqualTo(expected).isNotEmpty();
        }
    }

    @Test
    void theAreaBoundGivesEachKindOfWorkerWhatItIsGoodAt() {
        RunBuilder builder = new RunBuilder();
        builder.add(new RunWorker(0, 0, "cpu", "CPU"));
        builder.add(new RunWorker(0, 1, "gpu", "GPU"));
        builder.add(new RunTransition("both", true, List.of()));
        builder.add(new RunTransition("cpuOnly", true, List.of()));
        builder.finish(builder.start(1, 0, 0, 0), 20);
        builder.finish(builder.start(0, 1, 0, 0), 10);
        for (int i = 0; i < 6; i++) {
            builder.finish(builder.start(0, 0, 20 + 40 * i, 0), 60 + 40 * i);
        }
        try (Run run = Samples.build(builder, 1, 260)) {
            // With one of seven on the CPU, both workers take 60.
            assertThat(Statistics.of(run, WorkProgress.NONE).areaBound()).isCloseTo(60, within(1e-6));
        }
    }

    /** Each transition has one kind of worker, so the bound is the load of the busier kind. */
    @ParameterizedTest
    @MethodSource("seeds")
    void theAreaBoundHoldsForManyRanksAndTimesOfAllSizes(long seed) {
        Random random = new Random(seed);
        int ranks = 256;
        RunBuilder builder = new RunBuilder();
        for (int rank = 0; rank < ranks; rank++) {
            builder.add(new RunWorker(rank, 0, "cpu" + rank, "CPU"));
            builder.add(new RunWorker(rank, 1, "gpu" + rank, "GPU"));
        }
        double[] work = new double[2];
        long now = 0;
        for (int transition = 0; transition < 8; transition++) {
            builder.add(new RunTransition("t" + transition, true, List.of()));
            int kind = random.nextInt(2);
            long size = (long) Math.pow(10, random.nextInt(11));
            for (int rank = random.nextBoolean() ? 0 : ranks - 1; rank < ranks; rank++) {
                long time = size + random.nextLong(size);
                builder.finish(builder.start(transition, 2 * rank + kind, now, 0), now + time);
                work[kind] += time;
            }
            now += 2 * size;
        }
        try (Run run = Samples.build(builder, ranks, now)) {
            double expected = Math.max(work[0], work[1]) / ranks;
            assertThat(Statistics.of(run, WorkProgress.NONE).areaBound()).isCloseTo(expected, within(1e-6 * expected));
        }
    }

    @Test
    void waitingInACollectiveIsNeitherWorkNorOnThePath() {
        RunBuilder builder = new RunBuilder();
        builder.add(new RunWorker(0, 0, "0", "CPU"));
        builder.add(new RunWorker(1, 0, "1", "CPU"));
        builder.add(new RunTransition("work", true, List.of()));
        builder.add(new RunTransition("meet", true, List.of(0)));
        builder.finish(builder.start(0, 1, 0, 0), 100);
        int early = builder.start(1, 0, 0, 0);
        builder.meet(0, true, -1);
        int late = builder.start(1, 1, 100, 0);
        builder.meet(0, false, -1);
        builder.depend(0, 0, -1, 1);
        builder.finish(early, 105);
        builder.finish(late, 105);
        int after = builder.start(0, 0, 105, 0);
        builder.depend(early, 1, -1, 1);
        builder.finish(after, 155);
        try (Run run = Samples.build(builder, 2, 155)) {
            Statistics figures = Statistics.of(run, WorkProgress.NONE);
            assertThat(figures.path().timeIn(0)).isEqualTo(150);
            assertThat(figures.path().timeIn(1)).isEqualTo(5);
            assertThat(figures.ranks().getFirst().collectiveWait()).isEqualTo(100);
            assertThat(figures.ranks().getFirst().busy()).isEqualTo(55);
        }
    }
}
