package org.jeton.cli.print;

import java.time.Duration;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jeton.runtime.terminal.Terminal;

/**
 * Says once a second how far long work has got: in place on a terminal, and line by line to a script that asks. What is
 * written through it does not mix with that line.
 */
public final class ProgressPrinter implements Terminal, AutoCloseable {
    private final Terminal terminal;
    private final Supplier<String> state;
    private final boolean inPlace = isInteractive();
    private final Thread thread = Thread.ofPlatform().daemon().name("meter").unstarted(this::tick);
    private int shown;
    private boolean inLine;

    public ProgressPrinter(Terminal terminal, String work, DoubleSupplier fraction) {
        this(terminal, false, () -> work + ": " + (int) (100 * fraction.getAsDouble()) + "%");
    }

    /** An empty state is not shown. */
    public ProgressPrinter(Terminal terminal, boolean asked, Supplier<String> state) {
        this.terminal = terminal;
        this.state = state;
        if (asked || inPlace) {
            thread.start();
        }
    }

    public static boolean isInteractive() {
        return Optional.ofNullable(System.console())
                .filter(java.io.Console::isTerminal)
                .isPresent();
    }

    @Override
    public synchronized void write(boolean error, byte[] bytes, int offset, int length) {
        if (length > 0) {
            clear();
            inLine = bytes[offset + length - 1] != '\n';
            terminal.write(error, bytes, offset, length);
        }
    }

    private void tick() {
        try {
            while (true) {
                Thread.sleep(Duration.ofSeconds(1));
                show(state.get());
            }
        } catch (InterruptedException | OutOfMemoryError _) {
            clear();
        }
    }

    private synchronized void show(String text) {
        if (!text.isEmpty() && !inLine) {
            String line = inPlace ? text + " (Ctrl-C stops it)" : text;
            clear();
            terminal.print(true, line + (inPlace ? "\r" : "\n"));
            shown = inPlace ? line.length() : 0;
        }
    }

    private synchronized void clear() {
        if (shown > 0) {
            terminal.print(true, " ".repeat(shown) + "\r");
            shown = 0;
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
