package org.jeton.cli;

import java.time.Duration;
import java.util.Locale;
import org.jeton.runtime.launch.Terminal;
import org.jeton.verifier.Verifier;

/** Shows how far a verification has got: in place on a terminal, and else as lines if that is asked for. */
final class SearchMeter implements AutoCloseable {
    private final Thread thread;

    SearchMeter(Terminal terminal, Verifier verifier, boolean asked) {
        boolean inPlace = Meter.isInteractive();
        thread = Thread.ofPlatform().daemon().name("meter").unstarted(() -> {
            int width = 0;
            try {
                for (int seconds = 1; ; seconds++) {
                    Thread.sleep(Duration.ofSeconds(1));
                    Verifier.Progress progress = verifier.progress();
                    String line = String.format(
                            Locale.ROOT,
                            "verifying: %,d states, depth %,d, %d s",
                            progress.states(),
                            progress.depth(),
                            seconds);
                    width = Math.max(width, line.length());
                    terminal.print(true, inPlace ? line + " ".repeat(width - line.length()) + "\r" : line + "\n");
                }
            } catch (InterruptedException | OutOfMemoryError _) {
                terminal.print(true, inPlace && width > 0 ? " ".repeat(width) + "\r" : "");
            }
        });
        if (inPlace || asked) {
            thread.start();
        }
    }

    @Override
    public void close() {
        thread.interrupt();
        try {
            thread.join();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
