package org.jeton.cli;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jeton.runtime.BadInputException;

/** Times as users type them. */
final class Times {
    private static final Pattern TIME =
            Pattern.compile("(\\d{1,18}(?:\\.\\d{0,18})?|\\.\\d{1,18})\\s*(ns|us|µs|ms|s)?");

    private Times() {}

    /** The nanoseconds in a unit. */
    static long unit(String option, String name) {
        if (!name.matches("ns|us|µs|ms|s")) {
            throw new BadInputException(option + " must be s, ms, us or ns, not '" + name + "'");
        }
        return nanos(option, "1" + name);
    }

    /** A number without a unit is seconds. */
    static long nanos(String option, String text) {
        Matcher time = TIME.matcher(text.strip());
        if (!time.matches()) {
            throw new BadInputException(
                    option + " needs a time such as 1.5 (seconds), 20ms, 5us or 100ns, not '" + text + "'");
        }
        int digits =
                switch (Objects.requireNonNullElse(time.group(2), "s")) {
                    case "ns" -> 0;
                    case "ms" -> 6;
                    case "s" -> 9;
                    default -> 3;
                };
        return new BigDecimal(time.group(1))
                .movePointRight(digits)
                .min(BigDecimal.valueOf(Long.MAX_VALUE / 2))
                .setScale(0, RoundingMode.HALF_UP)
                .longValue();
    }
}
