package org.jeton.viewer;

import java.io.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jeton.runtime.state.RankStatus;
import org.jeton.runtime.terminal.Terminal;

/** A terminal with a line of progress under its output. Where standard error is no terminal, the line is printed now and then. */
public final class ProgressLine implements Terminal {
    private static final Duration QUICK = Duration.ofMillis(250);
    private static final Duration SLOW = Duration.ofSeconds(5);
    private static final Duration FIRST_REPORT = Duration.ofSeconds(3);
    private static final int WIDTH = 79;

    private final Terminal terminal;
    private final boolean rewrites = errorIsTerminal();
    private int shown;
    private boolean lineIsFree = true;

    public ProgressLine(Terminal terminal) {
        this.terminal = terminal;
    }

    private static boolean errorIsTerminal() {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException _) {
            return Optional.ofNullable(System.console())
                    .filter(Console::isTerminal)
                    .isPresent();
        }
    }

    /** Shows a run until it ends, and leaves its last line standing. */
    public void follow(LiveRun run) throws InterruptedException {
        long notable = FIRST_REPORT.toNanos();
        while (!run.awaitEnd(rewrites ? QUICK : SLOW)) {
            // A net whose firings are all long is reported once, and one that hangs ever more rarely.
            long oldest = RankStatus.oldest(run.stalled());
            if (oldest >= notable && lineIsFree) {
                print(true, RankStatus.report(run.stalled()));
                notable = 10 * oldest;
            }
            show(run.glance().line());
        }
        print(true, (lineIsFree ? "" : "\n") + run.glance().line() + "\n");
    }

    private synchronized void show(String line) {
        if (!lineIsFree) {
            return;
        }
        String cut = line.substring(0, Math.min(WIDTH, line.length()));
        terminal.print(true, rewrites ? "\r" + cut + " ".repeat(Math.max(0, shown - cut.length())) : line + "\n");
        shown = rewrites ? cut.length() : 0;
    }

    @Override
    public synchronized void write(boolean error, byte[] bytes, int offset, int length) {
        if (length > 0) {
            if (shown > 0) {
                terminal.print(true, "\r" + " ".repeat(shown) + "\r");
                shown = 0;
            }
            terminal.write(error, bytes, offset, length);
            lineIsFree = bytes[offset + length - 1] == '\n' || (!error && !rewrites);
        }
    }
}
