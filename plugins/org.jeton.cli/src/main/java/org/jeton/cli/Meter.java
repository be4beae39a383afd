package org.jeton.cli;

import java.time.Duration;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jeton.runtime.launch.Terminal;

/** Shows on a terminal how far long work has got, and nothing of short work or in a script. */
final class Meter implements AutoCloseable {
    private final Thread thread;

    Meter(Terminal terminal, String work, DoubleSupplier fraction) {
        this(terminal, () -> work + ": " + (int) (100 * fraction.getAsDouble()) + "%");
    }

    /** For work whose end is not known. */
    Meter(Terminal terminal, Supplier<String> state) {
        thread = Thread.ofPlatform().daemon().name("meter").unstarted(() -> {
            String shown = "";
            try {
                while (true) {
                    Thread.sleep(Duration.ofSeconds(1));
                    String line = state.get() + " (Ctrl-C stops it)";
                    shown = line + " ".repeat(Math.max(0, shown.length() - line.length()));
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
