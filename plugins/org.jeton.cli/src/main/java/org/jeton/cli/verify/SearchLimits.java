package org.jeton.cli.verify;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jeton.runtime.BadInputException;
import org.jeton.verifier.Limits;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that bound a verification. */
final class SearchLimits {
    private static final int MOST_CORES = 1024;
    private static final Pattern AMOUNT = Pattern.compile("(\\d{1,12}(?:\\.\\d{1,9})?) ?([a-z]*)");

    @Option(names = "--max-states", paramLabel = "N", description = "Stops at so many states (default 10000000).")
    private @Nullable Long mostStates;

    @Option(names = "--max-time", paramLabel = "TIME", description = "Stops after this long, such as 30s, 5m or 2h.")
    private @Nullable String time;

    @Option(
            names = "--max-memory",
            paramLabel = "SIZE",
            description = "Stops at this much memory, such as 500m or 2g (default and most: 60%% of the JVM's heap).")
    private @Nullable String memory;

    @Option(names = "--first", description = "Stops at the first finding.")
    private boolean first;

    @Option(names = "--cores", paramLabel = "N", description = "How many threads search (default: one for each core).")
    private int cores = Runtime.getRuntime().availableProcessors();

    int cores() {
        return cores;
    }

    Limits limits() {
        long states = mostStates == null ? Limits.DEFAULT.states() : mostStates;
        if (states < 1) {
            throw new BadInputException("--max-states takes a whole number from 1, not " + states);
        }
        if (cores < 1 || cores > MOST_CORES) {
            throw new BadInputException("--cores takes a whole number from 1 to " + MOST_CORES + ", not " + cores);
        }
        Map<String, Double> millis = Map.of("", 1e3, "ms", 1.0, "s", 1e3, "m", 6e4, "min", 6e4, "h", 3.6e6);
        Map<String, Double> bytes =
                Map.of("m", 0x1p20, "mb", 0x1p20, "mib", 0x1p20, "g", 0x1p30, "gb", 0x1p30, "gib", 0x1p30);
        Duration longest = time == null
                ? Limits.DEFAULT.time()
                : Duration.ofMillis(amount(time, millis, "--max-time takes a time such as 30s, 5m or 2h"));
        long largest = memory == null
                ? Limits.DEFAULT.bytes()
                : amount(memory, bytes, "--max-memory takes a size such as 500m or 2g");
        return new Limits((int) Math.min(states, Limits.MOST_STATES), longest, largest, first, mostStates != null);
    }

    private static long amount(String text, Map<String, Double> units, String rule) {
        java.util.regex.Matcher parts = AMOUNT.matcher(text.toLowerCase(Locale.ROOT));
        long amount = parts.matches()
                ? (long) (Double.parseDouble(parts.group(1)) * units.getOrDefault(parts.group(2), 0.0))
                : 0;
        if (amount == 0) {
            throw new BadInputException(rule + ", not '" + text + "'");
        }
        return amount;
    }
}
