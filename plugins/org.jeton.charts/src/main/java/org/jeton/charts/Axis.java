package org.jeton.charts;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import org.jeton.tracelog.run.Units;

/** Maps numbers to pixels: {@code low} to {@code start}, and {@code high} to {@code end}. */
record Axis(double low, double high, double start, double end, boolean log) {
    /** A round number, and how it reads. */
    record Tick(double value, String label) {}

    /** With room round the data. On a log scale what is not positive lies at the lower end. */
    static Axis around(double least, double most, double start, double end, boolean log) {
        boolean none = least > most;
        if (log) {
            double high = none || most <= 0 ? 10 : most * 1.3;
            return new Axis(none || least <= 0 ? Math.min(1, high / 10) / 1.3 : least / 1.3, high, start, end, true);
        }
        double low = none ? 0 : least >= 0 && least <= most / 2 ? 0 : least;
        double room = none ? 1 : most > low ? (most - low) / 20 : Math.max(1, Math.abs(most) / 20);
        return new Axis(low == 0 ? 0 : low - room, none ? 1 : most + room, start, end, false);
    }

    double at(double value) {
        double part = log ? Math.log(Math.max(low, value) / low) / Math.log(high / low) : (value - low) / (high - low);
        return start + part * (end - start);
    }

    double valueAt(double pixel) {
        double part = (pixel - start) / (end - start);
        return log ? low * Math.pow(high / low, part) : low + part * (high - low);
    }

    /** At least so many pixels apart; {@code times} if the numbers are nanoseconds. */
    List<Tick> ticks(double apart, boolean times) {
        List<Tick> spaced = new ArrayList<>();
        for (Tick tick : roundNumbers(apart, times)) {
            if (spaced.isEmpty()
                    || Math.abs(at(tick.value()) - at(spaced.getLast().value())) >= 0.7 * apart) {
                spaced.add(tick);
            }
        }
        return spaced;
    }

    List<Tick> wholeTicks(double apart) {
        return ticks(apart, false).stream()
                .filter(tick -> tick.value() % 1 == 0)
                .toList();
    }

    static List<Tick> relabelled(List<Tick> ticks, DoubleFunction<String> label) {
        return ticks.stream()
                .map(tick -> new Tick(tick.value(), label.apply(tick.value())))
                .toList();
    }

    private List<Tick> roundNumbers(double apart, boolean times) {
        double most = Math.max(1.5, Math.abs(end - start) / apart);
        List<Tick> ticks = new ArrayList<>();
        if (log && high / low > 12) {
            double decades = Math.log10(high / low);
            int[] steps = decades * 3.4 <= most ? new int[] {1, 2, 5} : new int[] {1};
            int stride = (int) Math.ceil(decades / most);
            for (int power = (int) Math.floor(Math.log10(low)); power <= Math.log10(high); power++) {
                for (int step : steps) {
                    double value = step * Math.pow(10, power);
                    if (value >= low && value <= high && power % stride == 0) {
                        ticks.add(new Tick(value, times ? Units.time(value) : Units.number(value)));
                    }
                }
            }
            return ticks;
        }
        double rough = Math.max(times ? 1 : Double.MIN_NORMAL, (high - low) / most);
        int power = (int) Math.floor(Math.log10(rough));
        double lead = rough / Math.pow(10, power);
        BigDecimal step = BigDecimal.valueOf(lead <= 1 ? 1 : lead <= 2 ? 2 : lead <= 5 ? 5 : 10)
                .scaleByPowerOfTen(power);
        int unit = times ? Math.clamp((long) Math.floor(Math.log10(Math.max(1, high)) / 3), 0, 3) : 0;
        for (long i = (long) Math.ceil(low / step.doubleValue()); ticks.size() <= most + 1; i++) {
            BigDecimal value = step.multiply(BigDecimal.valueOf(i));
            if (value.doubleValue() > high) {
                break;
            }
            String digits =
                    value.scaleByPowerOfTen(-3 * unit).stripTrailingZeros().toPlainString();
            ticks.add(new Tick(
                    value.doubleValue(),
                    times
                            ? digits + " " + List.of("ns", "µs", "ms", "s").get(unit)
                            : digits.length() > 10 ? Units.number(value.doubleValue()) : digits));
        }
        return ticks;
    }
}
