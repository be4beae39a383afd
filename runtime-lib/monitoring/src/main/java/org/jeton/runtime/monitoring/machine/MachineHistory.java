package org.jeton.runtime.monitoring.machine;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jeton.runtime.counting.Quantity;

/** The readings of a run's hosts as lines over time. Each keeps its newest points in a ring. One thread at a time. */
public final class MachineHistory {
    /** A line: each value holds from its time until the next, and the last until {@code end}. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Gauge(String host, int unit, long[] times, float[] values, long end) {}

    private record Key(Quantity quantity, String host, int unit) {}

    private final int capacity;
    private final Map<Key, Ring> rings = new LinkedHashMap<>();

    /** {@code capacity} is the most points of a line. */
    public MachineHistory(int capacity) {
        this.capacity = capacity;
    }

    /** The reading's times are those of the run. A heap's unit becomes the rank that has told it. */
    public void add(String host, int rank, MachineSample reading) {
        for (MachineSample.Level level : reading.levels()) {
            Key key = new Key(level.quantity(), host, level.quantity() == Quantity.HEAP ? rank : level.unit());
            rings.computeIfAbsent(key, _ -> new Ring()).add(reading, level.value());
        }
    }

    public boolean has(Quantity quantity) {
        return rings.keySet().stream().anyMatch(key -> key.quantity == quantity);
    }

    /** Copies of the lines, by host and unit. */
    public List<Gauge> gauges(Quantity quantity) {
        return rings.entrySet().stream()
                .filter(entry -> entry.getKey().quantity == quantity)
                .map(entry -> entry.getValue().copy(entry.getKey()))
                .sorted(Comparator.comparing(Gauge::host).thenComparingInt(Gauge::unit))
                .toList();
    }

    private final class Ring {
        private long[] times = new long[0];
        private float[] values = new float[0];
        private long added;
        private long end = Long.MIN_VALUE;

        void add(MachineSample reading, float value) {
            if (added == times.length && added < capacity) {
                times = Arrays.copyOf(times, Math.clamp(2 * added + 16, 1, capacity));
                values = Arrays.copyOf(values, times.length);
            }
            int at = (int) (added++ % capacity);
            times[at] = Math.max(end, reading.from());
            values[at] = value;
            end = Math.max(times[at], reading.to());
        }

        Gauge copy(Key key) {
            int count = (int) Math.min(added, capacity);
            Gauge gauge = new Gauge(key.host, key.unit, new long[count], new float[count], end);
            for (int i = 0; i < count; i++) {
                int at = (int) ((added - count + i) % capacity);
                gauge.times[i] = times[at];
                gauge.values[i] = values[at];
            }
            return gauge;
        }
    }
}
