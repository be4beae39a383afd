package org.jeton.runtime.watch;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.state.Outline;
import org.jspecify.annotations.Nullable;

/**
 * The options by which a run is watched.
 *
 * @param trace null if it is not traced
 * @param listen null if it cannot be attached to
 * @param waits whether it starts paused
 * @param progress whether it shows a line of progress
 * @param previews the previews to save at its end, as they were given
 * @param virtualClock null unless the run is a prediction
 */
public record WatchOptions(
        @Nullable Path trace,
        boolean traceAll,
        @Nullable InetSocketAddress listen,
        boolean waits,
        boolean progress,
        List<String> previews,
        @Nullable LongSupplier virtualClock) {
    public WatchOptions {
        if (traceAll && trace == null) {
            throw new BadInputException("--trace-all needs --trace FILE");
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

    /** The same tracing, by a prediction's clock. */
    public WatchOptions predicted(LongSupplier clock) {
        return new WatchOptions(trace, traceAll, null, false, false, List.of(), clock);
    }

    public boolean isWatched() {
        return trace != null || isMonitored();
    }

    boolean isMonitored() {
        return listen != null || progress || !previews.isEmpty();
    }

    /** The options for a rank's process, which needs neither the paths nor the port. */
    public List<String> words() {
        return Stream.of(
                        trace == null ? "" : "--trace=trace",
                        traceAll ? "--trace-all" : "",
                        listen == null ? "" : "--listen",
                        waits ? "--wait" : "",
                        isMonitored() ? "--progress" : "")
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** The net's outline with the labels that are in effect. */
    Outline outline(Program program) {
        Outline outline = program.description().outline();
        return traceAll ? outline.withAllTraced() : virtualClock != null ? outline.withAllTimed() : outline;
    }
}
