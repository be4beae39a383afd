package org.jeton.charts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import org.jeton.analysis.board.Range;
import org.jeton.tracelog.run.BinarySearch;
import org.jeton.tracelog.run.Column;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;
import org.jspecify.annotations.Nullable;

/**
 * Finds the firings that overlap a time range, in a time that does not grow with their number. They are sorted into
 * strata by transition and by the power of two of their length. Past a budget, the crowded strata are thinned evenly and
 * each survivor stands for its neighbours; so rare and long firings are always all there.
 */
final class Intervals {
    /** Takes a firing that stands for so many. */
    interface Sink {
        void accept(int firing, double weight);
    }

    /** Which interval of a firing counts. */
    enum Span {
        RUNNING,
        READY
    }

    /** Transitions beyond so many share strata. */
    private static final int TRANSITIONS = 32;

    private static final int LEAST_OF_A_STRATUM = 64;

    private record Stratum(long longest, Column firings) {}

    private final Firings firings;
    private final Span span;
    private final List<Stratum> strata = new ArrayList<>();

    /** Of those among the firings from one number up to another that pass a test. */
    Intervals(Run run, Span span, int from, int to, IntPredicate wanted, WorkProgress progress) {
        this.span = span;
        firings = run.firings();
        @Nullable Column[] columns = new Column[TRANSITIONS * Long.SIZE];
        for (int firing = from; firing < to; firing++) {
            progress.at(firing, to);
            if (wanted.test(firing)) {
                int bits = Long.SIZE - Long.numberOfLeadingZeros(Math.max(0, end(firing) - begin(firing)));
                int index = firings.transition(firing) % TRANSITIONS * Long.SIZE + bits;
                Column column = columns[index];
                if (column == null) {
                    column = run.store().column();
                    columns[index] = column;
                    strata.add(new Stratum(1L << Math.min(bits, Long.SIZE - 3), column));
                }
                column.add(firing);
            }
        }
        // What is painted last lies on top.
        strata.sort(Comparator.comparingLong(stratum -> -stratum.firings.size()));
    }

    private long begin(int firing) {
        return span == Span.RUNNING ? firings.start(firing) : firings.ready(firing);
    }

    private long end(int firing) {
        return span == Span.RUNNING ? firings.end(firing) : firings.start(firing);
    }

    /** Gives the greatest weight, which is 1 if nothing was left out. */
    double sample(Range range, int budget, Sink sink) {
        int[] first = new int[strata.size()];
        int[] sizes = new int[strata.size()];
        for (int i = 0; i < first.length; i++) {
            Stratum stratum = strata.get(i);
            first[i] = firstFrom(stratum, range.from() - (span == Span.RUNNING ? stratum.longest : 0));
            sizes[i] = firstFrom(stratum, range.to() + 1 + (span == Span.RUNNING ? 0 : stratum.longest)) - first[i];
        }
        int most = share(sizes, budget);
        double heaviest = 1;
        for (int i = 0; i < first.length; i++) {
            Column column = strata.get(i).firings;
            int taken = Math.min(most, sizes[i]);
            for (int number = 0; number < taken; number++) {
                int from = (int) ((long) number * sizes[i] / taken);
                int stands = (int) ((number + 1L) * sizes[i] / taken) - from;
                int firing = (int) column.get(first[i] + from + among(stands, number));
                if (begin(firing) <= range.to() && end(firing) >= range.from()) {
                    sink.accept(firing, stands);
                    heaviest = Math.max(heaviest, stands);
                }
            }
        }
        return heaviest;
    }

    /** Which of so many neighbours stands for them. A fixed stride could fall in step with the workers, and miss some. */
    static int among(int neighbours, long turn) {
        long scattered = (turn * 0x9E3779B97F4A7C15L) >>> 33;
        return (int) ((scattered * neighbours) >>> 31);
    }

    private int firstFrom(Stratum stratum, long time) {
        return BinarySearch.first(
                0, (int) stratum.firings.size(), i -> firings.start((int) stratum.firings.get(i)) >= time);
    }

    /** The most that each stratum may give, so that all together keep to the budget. */
    private static int share(int[] sizes, int budget) {
        int[] sorted = sizes.clone();
        Arrays.sort(sorted);
        long left = budget;
        for (int i = 0; i < sorted.length; i++) {
            if ((long) sorted[i] * (sorted.length - i) > left) {
                return (int) Math.max(LEAST_OF_A_STRATUM, left / (sorted.length - i));
            }
            left -= sorted[i];
        }
        return Integer.MAX_VALUE;
    }
}
