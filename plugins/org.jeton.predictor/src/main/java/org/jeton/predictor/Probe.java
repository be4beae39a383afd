package org.jeton.predictor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jeton.runtime.counting.TaskName;
import org.jspecify.annotations.Nullable;

/** The times that each transition's first firings take here, which tell how its work changes with the size of a run. */
public final class Probe implements LearntDurations {
    /** A probe of shorter firings times mostly itself. */
    static final double LEAST_NANOS = 2000;

    private static final int MOST_FIRINGS = 100_000;

    /** A greater difference between two probes of one run is warm-up, not noise. */
    private static final double MOST_NOISE = 1.2;

    private final Map<String, List<Long>> times = new HashMap<>();
    private final Map<String, Double> noise = new HashMap<>();
    private final Map<String, Long> mostSent = new HashMap<>();

    @Override
    public long nanos(String transition, @Nullable TaskName task, int rank) {
        return -1;
    }

    @Override
    public long measured(String transition, long nanos) {
        List<Long> known = times.computeIfAbsent(transition, _ -> new ArrayList<>());
        if (known.size() < MOST_FIRINGS) {
            known.add(nanos);
        }
        return nanos;
    }

    @Override
    public void sent(String transition, long bytes) {
        mostSent.merge(transition, bytes, Math::max);
    }

    /** The most bytes that one of its firings has sent. */
    long mostSent(String transition) {
        return mostSent.getOrDefault(transition, 0L);
    }

    /** How many times as many bytes a transition's firing sends as in another probe; empty unless both have seen it send. */
    OptionalDouble trafficOver(Probe other, String transition) {
        long own = mostSent(transition);
        long others = other.mostSent(transition);
        return own == 0 || others == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) own / (double) others);
    }

    /**
     * How many times as much work a transition does as in another probe, whose run took so many nanoseconds for it in a trace. A
     * time that is too short to probe says nothing as a divisor, so then the difference is added to the trace's.
     */
    double workOver(Probe other, String transition, double traced) {
        int both = Math.min(firings(transition), other.firings(transition));
        double own = usual(transition, both);
        double others = other.usual(transition, both);
        return others < LEAST_NANOS ? 1 + Math.max(0, own - others) / Math.max(1, traced) : own / others;
    }

    /** Takes from a second probe of the same run the transitions that it found quicker: a machine's noise only ever slows. */
    public Probe orQuicker(Probe other) {
        Probe quicker = new Probe();
        quicker.times.putAll(times);
        mostSent.forEach(quicker::sent);
        other.mostSent.forEach(quicker::sent);
        other.times.forEach((name, series) -> {
            int both = Math.min(firings(name), series.size());
            if (both > 0) {
                double ratio = Math.max(1, other.usual(name, both)) / Math.max(1, usual(name, both));
                quicker.noise.put(name, Math.min(MOST_NOISE, Math.max(ratio, 1 / ratio)));
            }
            if (both == 0 || other.usual(name, both) < usual(name, both)) {
                quicker.times.put(name, series);
            }
        });
        return quicker;
    }

    /** How many times as long a transition has taken in the slower of two probes. */
    double noise(String transition) {
        return noise.getOrDefault(transition, 1.0);
    }

    int firings(String transition) {
        return times.getOrDefault(transition, List.of()).size();
    }

    /** The usual time in the later half of so many of its first firings. */
    double usual(String transition, int firings) {
        return LearntCost.usual(times.getOrDefault(transition, List.of()).subList(firings / 2, firings).stream()
                .mapToLong(time -> time));
    }
}
