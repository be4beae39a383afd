package org.jeton.tracelog;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Turns the times of one rank's clock into those of the clock where the trace was written. All are nanoseconds. */
final class ClockCorrection {
    /** A comparison whose error is more than this many times the best was disturbed. */
    private static final int TOLERANCE = 4;

    /** One clock block. */
    record Sample(long time, long offset, long error) {
        long significantOffset() {
            return offset >= -error && offset <= error ? 0 : offset;
        }
    }

    private final Sample best;
    private final long[] times;
    private final long[] offsets;
    private final boolean constant;

    ClockCorrection(List<Sample> samples) {
        best = samples.stream().min(Comparator.comparingLong(Sample::error)).orElse(new Sample(0, 0, 0));
        List<Sample> good = samples.stream()
                .filter(sample -> sample.error / TOLERANCE <= best.error)
                .sorted(Comparator.comparingLong(Sample::time))
                .toList();
        times = good.stream().mapToLong(Sample::time).toArray();
        offsets = good.stream().mapToLong(Sample::significantOffset).toArray();
        constant = Arrays.stream(offsets).allMatch(offset -> offset == best.significantOffset());
    }

    Clock clock(int rank, String host) {
        return new Clock(rank, host, best.significantOffset(), best.error);
    }

    long aligned(long time) {
        return time + (constant ? best.significantOffset() : offsetAt(time));
    }

    /** Beyond the samples the mean drift goes on, but only for as long again as it was measured. */
    private long offsetAt(long time) {
        int found = Arrays.binarySearch(times, time);
        if (found >= 0) {
            return offsets[found];
        }
        int after = -found - 1;
        boolean inside = after > 0 && after < times.length;
        int from = inside ? after - 1 : 0;
        int to = inside ? after : times.length - 1;
        double part = (double) (time - times[from]) / Math.max(1, times[to] - times[from]);
        return offsets[from] + Math.round(Math.clamp(part, -1, 2) * (double) (offsets[to] - offsets[from]));
    }
}
