package org.jeton.cli;

import java.time.Duration;
import org.jeton.runtime.launch.Terminal;

/** Says once a second what an inspection is doing: in place on a terminal, and line by line to a script that asks. */
final class Ticker implements Terminal, AutoCloseable {
    private final Terminal terminal;
    private final boolean inPlace = Meter.isInteractive();
    private final Thread thread = Thread.ofPlatform().daemon().name("ticker").unstarted(this::tick);
    private String doing = "";
    private int shown;
    private boolean inLine;

    Ticker(Terminal terminal, boolean asked) {
        this.terminal = terminal;
        if (asked || inPlace) {
            thread.start();
        }
    }

    synchronized void show(String phrase) {
        doing = phrase;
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
                print();
            }
        } catch (InterruptedException _) {
            clear();
        }
    }

    private synchronized void print() {
        if (!doing.isEmpty() && !inLine) {
            String line = "Inspecting " + doing;
            clear();
            terminal.print(true, line + (inPlace ? "\r" : "\n"));
            shown = inPlace ? line.length() : 0;
            doing = "";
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
