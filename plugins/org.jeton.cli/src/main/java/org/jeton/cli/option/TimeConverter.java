package org.jeton.cli.option;

import org.jeton.runtime.BadInputException;
import org.jeton.tracelog.run.Units;

/** Times as users type them. */
public final class TimeConverter {
    private TimeConverter() {}

    /** The nanoseconds in a unit. */
    static long unit(String option, String name) {
        if (!name.matches("ns|us|µs|ms|s")) {
            throw new BadInputException(option + " must be s, ms, us or ns, not '" + name + "'");
        }
        return nanos(option, "1" + name);
    }

    /** A number without a unit is seconds. */
    public static long nanos(String option, String text) {
        return Units.parseTime(text)
                .orElseThrow(() -> new BadInputException(
                        option + " needs a time such as 1.5 (seconds), 20ms, 5us or 100ns, not '" + text + "'"));
    }
}
