package org.jeton.runtime.options;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jeton.runtime.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * The options by which a run is watched.
 *
 * @param trace null if it is not traced
 * @param listen null if it cannot be attached to
 * @param waits whether it starts paused
 * @param progress whether it shows a line of progress
 * @param previews the previews to save at its end, as they were given
 */
public record WatchOptions(
        @Nullable Path trace,
        boolean traceAll,
        boolean profile,
        @Nullable InetSocketAddress listen,
        boolean waits,
        boolean progress,
        List<String> previews) {
    public WatchOptions {
        if (traceAll && trace == null) {
            throw new BadInputException("--trace-all needs --trace FILE");
        }
        if (profile && trace == null) {
            throw new BadInputException("--profile needs --trace FILE");
        }
        if (waits && listen == null) {
            throw new BadInputException("--wait needs --listen");
        }
    }

    /** Reads the value of {@code --listen}: nothing, {@code PORT} or {@code HOST:PORT}. */
    public static InetSocketAddress address(String text) {
        Matcher parts = Pattern.compile("(?:(.+):)?(\\d{1,5})").matcher(text.isEmpty() ? "0" : text);
        if (!parts.matches() || Integer.parseInt(parts.group(2)) > Character.MAX_VALUE) {
            throw new BadInputException("--listen takes =PORT or =HOST:PORT, not '" + text + "'");
        }
        int port = Integer.parseInt(parts.group(2));
        return parts.group(1) == null
                ? new InetSocketAddress(InetAddress.getLoopbackAddress(), port)
                : new InetSocketAddress(parts.group(1), port);
    }

    public RankWatching ofRanks() {
        return new RankWatching(trace != null, traceAll, profile, listen != null, waits, listen != null || isViewed());
    }

    /** Whether the run's own command views it. */
    public boolean isViewed() {
        return progress || !previews.isEmpty();
    }
}
