package org.jeton.cli.print;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.atomic.AtomicLong;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.tracelog.run.WorkProgress;

/** Long work on a trace, which {@code run} accompanies with a percentage on the terminal. */
public interface TraceProgress<T> {
    T run(WorkProgress progress) throws IOException;

    static <T> T run(Terminal terminal, String name, TraceProgress<T> work) throws IOException {
        AtomicLong fraction = new AtomicLong();
        try (ProgressPrinter _ = new ProgressPrinter(terminal, name, () -> Double.longBitsToDouble(fraction.get()))) {
            return work.run(WorkProgress.of(done -> {
                fraction.set(Double.doubleToLongBits(done));
                return true;
            }));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }
}
