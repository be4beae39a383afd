package org.jeton.tracelog.run;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Figures as people read them, the same in every locale. */
public final class Units {
    private static final Pattern TIME =
            Pattern.compile("(\\d{1,18}(?:\\.\\d{0,18})?|\\.\\d{1,18})\\s*(ns|us|µs|ms|s)?");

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

    /** The nanoseconds of a time as users type it, such as {@code 1.5 ms}. A bare number is seconds. */
    public static OptionalLong parseTime(String text) {
        Matcher time = TIME.matcher(text.strip());
        if (!time.matches()) {
            return OptionalLong.empty();
        }
        int digits =
                switch (Objects.requireNonNullElse(time.group(2), "s")) {
                    case "ns" -> 0;
                    case "ms" -> 6;
                    case "s" -> 9;
                    default -> 3;
                };
        return OptionalLong.of(new BigDecimal(time.group(1))
                .movePointRight(digits)
                .min(BigDecimal.valueOf(Long.MAX_VALUE / 2))
                .setScale(0, RoundingMode.HALF_UP)
                .longValue());
    }
}
