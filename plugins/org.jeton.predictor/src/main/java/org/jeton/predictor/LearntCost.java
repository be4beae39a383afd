package org.jeton.predictor;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;

/** One transition's times in a trace, told apart into a warm-up, a steady cost and pauses. Times are nanoseconds. */
public final class LearntCost {
    /** Other ranks take after these. */
    private static final int MOST_RANKS = 64;

    private static final int MOST_FIRINGS = 1_000_000;

    /** Of more tasks, only the first have means of their own. */
    private static final int MOST_TASKS = 1_000_000;

    /** The warm-up is over once the firings are within this factor of the steady cost. */
    private static final double WARM = 1.15;

    /** A firing that takes so many times the steady cost has been held up. */
    private static final double PAUSED = 3;

    /** One rank's firings in order, of which so many belong to the warm-up. */
    @SuppressWarnings("ArrayRecordComponent")
    private record RankTimes(long[] nanos, long[] sums, int warmUp) {
        RankTimes(long[] nanos, int warmUp) {
            this(nanos, nanos.clone(), warmUp);
            Arrays.parallelPrefix(sums, Long::sum);
        }

        /** The time of so many first firings, which may be more than there are and end within one. */
        double timeOfFirst(double firings) {
            int half = sums.length / 2;
            int lap = sums.length - half;
            double laps = Math.floor(Math.max(0, firings - half) / lap);
            double rest = firings - laps * lap;
            int whole = Math.min((int) rest, sums.length - 1);
            long before = whole == 0 ? 0 : sums[whole - 1];
            long lapTime = sums[sums.length - 1] - (half == 0 ? 0 : sums[half - 1]);
            return laps * (double) lapTime + (double) before + (rest - whole) * (double) (sums[whole] - before);
        }

        LongStream after() {
            return Arrays.stream(nanos, warmUp, nanos.length);
        }
    }

    /** Collects the firings in the order of their starts. */
    static final class Collector {
        private final Map<Integer, LongStream.Builder> byRank = new TreeMap<>();
        private final LongStream.Builder first = LongStream.builder();
        private final LongSummaryStatistics all = new LongSummaryStatistics();
        private final Map<String, LongSummaryStatistics> byTask = new HashMap<>();

        void add(int rank, Optional<String> task, long nanos) {
            if (all.getCount() < MOST_FIRINGS && (byRank.size() < MOST_RANKS || byRank.containsKey(rank))) {
                byRank.computeIfAbsent(rank, _ -> LongStream.builder()).add(nanos);
                first.add(nanos);
            }
            all.accept(nanos);
            task.filter(name -> byTask.size() < MOST_TASKS || byTask.containsKey(name))
                    .ifPresent(name -> byTask.computeIfAbsent(name, _ -> new LongSummaryStatistics())
                            .accept(nanos));
        }
    }

    private final Map<String, LongSummaryStatistics> byTask;
    private final LongSummaryStatistics all;
    private final long[] first;
    private final Map<Integer, RankTimes> byRank = new TreeMap<>();
    private final List<RankTimes> ranks;

    /** A predicted trace has no warm-up. */
    LearntCost(Collector firings, boolean isReal) {
        byTask = firings.byTask;
        all = firings.all;
        first = firings.first.build().toArray();
        firings.byRank.forEach((rank, times) -> {
            long[] nanos = times.build().toArray();
            byRank.put(rank, new RankTimes(nanos, isReal ? warmUpOf(nanos) : 0));
        });
        ranks = List.copyOf(byRank.values());
    }

    /** The mean without the slowest fifth. */
    static double usual(LongStream times) {
        long[] sorted = times.sorted().toArray();
        return Arrays.stream(sorted, 0, sorted.length - sorted.length / 5)
                .average()
                .orElse(0);
    }

    private static int warmUpOf(long[] nanos) {
        double steady = usual(Arrays.stream(nanos, nanos.length / 2, nanos.length));
        int window = Math.max(1, nanos.length / 50);
        int end = 0;
        while (end + window <= nanos.length / 2
                && Arrays.stream(nanos, end, end + window).average().orElseThrow() > WARM * steady) {
            end += window;
        }
        return end;
    }

    double mean() {
        return all.getAverage();
    }

    public double total() {
        return (double) all.getSum();
    }

    boolean hasTasks() {
        return !byTask.isEmpty();
    }

    /** The mean of a task's firings, or -1. */
    long ofTask(String task) {
        LongSummaryStatistics known = byTask.get(task);
        return known == null ? -1 : Math.round(known.getAverage());
    }

    int firings() {
        return first.length;
    }

    /** The usual time in the later half of so many of its first firings. */
    double usual(int firings) {
        return usual(Arrays.stream(first, firings / 2, firings));
    }

    /** A firing's mean after the warm-up, without pauses. */
    public double steady() {
        double limit = PAUSED * usual(ranks.stream().flatMapToLong(RankTimes::after));
        return ranks.stream()
                .flatMapToLong(RankTimes::after)
                .filter(time -> hasTasks() || (double) time <= limit)
                .average()
                .orElse(0);
    }

    /** What a rank's first firings take beyond the steady cost, together. */
    public double warmUp() {
        double steady = steady();
        return ranks.stream()
                .mapToDouble(rank -> Math.max(
                        0, (double) Arrays.stream(rank.nanos, 0, rank.warmUp).sum() - rank.warmUp * steady))
                .average()
                .orElse(0);
    }

    /** What a rank's later firings that were held up take beyond it, together. */
    public double pauses() {
        double steady = steady();
        return Math.max(
                0,
                Math.rint(ranks.stream()
                                .flatMapToLong(RankTimes::after)
                                .mapToDouble(time -> (double) time - steady)
                                .sum()
                        / ranks.size()));
    }

    /** By what share the mean of the two halves of the steady firings differs from that of all. Tasks differ by nature. */
    double drift() {
        double early = 0;
        double late = 0;
        for (RankTimes rank : ranks) {
            int half = (rank.nanos.length - rank.warmUp) / 2;
            early += (double) rank.after().limit(half).sum();
            late += (double) rank.after().skip(half).limit(half).sum();
        }
        return hasTasks() || early + late == 0 ? 0 : Math.abs(early - late) / (early + late);
    }

    /** How many firings a rank has at most. */
    int mostOnRank() {
        return ranks.stream().mapToInt(rank -> rank.nanos.length).max().orElse(0);
    }

    /**
     * How one rank's firings follow each other. Each takes the time of the next stretch of the trace's with as much work, so the
     * warm-up and the pauses are spread over more or fewer firings, but keep their lengths. The later half of the trace repeats.
     *
     * @param scale how many times as much work each does
     */
    LongSupplier firingsOf(int rank, double scale, boolean withWarmUp) {
        RankTimes times = timesOf(rank);
        double[] done = {withWarmUp ? 0 : times.warmUp};
        return () -> {
            double before = times.timeOfFirst(done[0]);
            done[0] += scale;
            return Math.round(times.timeOfFirst(done[0]) - before);
        };
    }

    /**
     * The same for firings that are too few to show their warm-up, and of which each may do something else.
     *
     * @param cold what each of the trace's takes beyond its work
     */
    LongSupplier rareFiringsOf(int rank, double scale, double cold) {
        long[] nanos = timesOf(rank).nanos;
        int half = nanos.length / 2;
        long[] next = {0};
        return () -> {
            long index = next[0]++;
            boolean repeats = index >= nanos.length;
            double time = (double) nanos[(int) (repeats ? half + (index - half) % (nanos.length - half) : index)];
            double work = Math.max(0, time - cold);
            // A long call stays cold until it returns, so its warm-up is between not growing and growing in full.
            return Math.round(scale * work + (repeats ? 0 : Math.sqrt(scale) * (time - work)));
        };
    }

    private RankTimes timesOf(int rank) {
        return byRank.getOrDefault(rank, ranks.get(rank % ranks.size()));
    }
}
