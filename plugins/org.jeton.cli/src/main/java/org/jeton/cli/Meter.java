package org.jeton.cli;

import java.time.Duration;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import org.jeton.runtime.launch.Terminal;

/** Shows on a terminal how far long work has got, and nothing of short work or in a script. */
final class Meter implements AutoCloseable {
    private final Thread thread;

    Meter(Terminal terminal, String work, DoubleSupplier fraction) {
        thread = Thread.ofPlatform().daemon().name("meter").unstarted(() -> {
            String shown = "";
            try {
                while (true) {
                    Thread.sleep(Duration.ofSeconds(1));
                    shown = work + ": " + (int) (100 * fraction.getAsDouble()) + "% (Ctrl-C stops it)";
                    terminal.print(true, shown + "\r");
                }
            } catch (InterruptedException _) {
                terminal.print(true, shown.isEmpty() ? "" : " ".repeat(shown.length()) + "\r");
            }
        });
        if (isInteractive()) {
            thread.start();
        }
    }

    static boolean isInteractive() {
        return Optional.ofNullable(System.console())
                .filter(java.io.Console::isTerminal)
                .isPresent();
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
