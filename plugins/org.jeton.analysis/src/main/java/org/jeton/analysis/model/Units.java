package org.jeton.analysis.model;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/** Figures as people read them, the same in every locale. */
public final class Units {
    private static final MathContext DIGITS = new MathContext(3);

    private Units() {}

    /** Three digits and a unit. */
    public static String time(double nanos) {
        return nanos == 0 ? "0 s" : scaled(nanos, List.of("ns", "µs", "ms", "s"));
    }

    public static String bytes(double bytes) {
        return scaled(bytes, List.of("B", "kB", "MB", "GB", "TB"));
    }

    public static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** With the noun in the plural where that is due. */
    public static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String percent(double share) {
        return share > 0 && share < 0.01 ? "under 1%" : Math.round(100 * share) + "%";
    }

    /** Three digits, or all before the point. */
    public static String number(double value) {
        if (!Double.isFinite(value)) {
            return String.valueOf(value);
        }
        double size = Math.abs(value);
        if (size >= 1e12 || (size > 0 && size < 1e-5)) {
            return String.format(Locale.ROOT, "%.2e", value);
        }
        return size >= 1000
                ? count(Math.round(value))
                : BigDecimal.valueOf(value).round(DIGITS).stripTrailingZeros().toPlainString();
    }

    private static String scaled(double value, List<String> units) {
        int unit = 0;
        double rest = value;
        while (Math.abs(rest) >= 999.5 && unit < units.size() - 1) {
            rest /= 1000;
            unit++;
        }
        return number(rest) + " " + units.get(unit);
    }
}
