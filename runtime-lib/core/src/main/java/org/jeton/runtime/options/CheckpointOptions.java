package org.jeton.runtime.options;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jeton.runtime.BadInputException;

/**
 * The options of a run that save it and resume it.
 *
 * @param folder empty for a run without checkpoints
 * @param everyMillis 0 for no regular ones
 */
public record CheckpointOptions(String folder, long everyMillis, boolean resume, int restarts) {
    public static final CheckpointOptions NONE = new CheckpointOptions("", 0, false, 0);

    private static final Pattern TIME = Pattern.compile("(\\d{1,6}(?:\\.\\d{1,6})?)(ms|s|m|h|d)");
    private static final Map<String, Long> MILLIS =
            Map.of("ms", 1L, "s", 1000L, "m", 60_000L, "h", 3_600_000L, "d", 86_400_000L);

    public CheckpointOptions {
        if (folder.isEmpty() && (everyMillis > 0 || resume || restarts > 0)) {
            throw new BadInputException(
                    (resume ? "--resume" : restarts > 0 ? "--restarts" : "--every") + " needs --checkpoint DIR");
        }
    }

    /** The value of {@code --every}. */
    public static long millis(String text) {
        Matcher time = TIME.matcher(text);
        long millis = time.matches()
                ? Math.round(Double.parseDouble(time.group(1)) * MILLIS.getOrDefault(time.group(2), 0L))
                : 0;
        if (millis == 0) {
            throw new BadInputException(
                    "--every takes a time with its unit, such as 30s, 10m or 1.5h, not '" + text + "'");
        }
        return millis;
    }

    public boolean isOn() {
        return !folder.isEmpty();
    }

    /** Those of a run that is started again. */
    public CheckpointOptions resuming() {
        return new CheckpointOptions(folder, everyMillis, true, restarts);
    }
}
