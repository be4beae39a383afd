package org.jeton.viewer;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.jeton.runtime.counting.CountSnapshot;

/**
 * How far a run is at one moment. Rates and shares are over the last two seconds.
 *
 * @param nanos since its start
 * @param total the counts of all ranks
 * @param firingRates by transition, a second
 * @param arrivalRates by place, a second
 * @param busy by transition, the mean number of its firings that were running
 * @param cpu the mean load of the hosts' cores, or NaN
 * @param warnings sentences on what the viewer has not been told
 */
@SuppressWarnings("ArrayRecordComponent")
public record RunProgress(
        long nanos,
        CountSnapshot total,
        double[] firingRates,
        double[] arrivalRates,
        double[] busy,
        LiveTasks.Tile tasks,
        double cpu,
        List<String> warnings) {
    /** As one line of at most about 80 characters. */
    public String line() {
        StringJoiner line = new StringJoiner(" | ").add(clock(nanos));
        if (tasks.size() > 0) {
            line.add(brief((double) tasks.done()) + " of " + brief((double) tasks.size()) + " tasks done, "
                    + tasks.running() + " running");
        }
        long fired = LongStream.of(total.fired).sum();
        double rate = DoubleStream.of(firingRates).sum();
        line.add(brief((double) fired)
                + (fired == 1 ? " firing" : " firings")
                + (rate > 0 ? ", " + brief(rate) + "/s" : ""));
        if (total.held > 0) {
            line.add("paused");
        } else if (!Double.isNaN(cpu)) {
            line.add("CPU " + Math.round(100 * cpu) + "%");
        }
        return line.toString();
    }

    /** As minutes and seconds, with hours if there are any. */
    public static String clock(long nanos) {
        Duration time = Duration.ofNanos(nanos);
        return time.toHours() > 0
                ? String.format(Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart())
                : String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
    }

    /** A count or a rate in at most five characters. */
    public static String brief(double number) {
        int unit = 0;
        double rest = number;
        while (rest >= (unit == 0 ? 9999.5 : 999.5) && unit < 4) {
            rest /= 1000;
            unit++;
        }
        boolean whole = rest >= 9.95 || (unit == 0 && rest == Math.rint(rest));
        return (whole ? String.valueOf(Math.round(rest)) : String.valueOf(Math.round(10 * rest) / 10.0))
                + List.of("", "k", "M", "G", "T").get(unit);
    }
}
