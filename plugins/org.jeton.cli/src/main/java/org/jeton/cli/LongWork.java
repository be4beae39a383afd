package org.jeton.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.atomic.AtomicLong;
import org.jeton.analysis.model.Pace;
import org.jeton.runtime.launch.Terminal;

/** Work on a trace that shows how far it is. */
interface LongWork<T> {
    T run(Pace pace) throws IOException;

    static <T> T run(Terminal terminal, String name, LongWork<T> work) throws IOException {
        AtomicLong fraction = new AtomicLong();
        try (Meter _ = new Meter(terminal, name, () -> Double.longBitsToDouble(fraction.get()))) {
            return work.run(Pace.of(done -> {
                fraction.set(Double.doubleToLongBits(done));
                return true;
            }));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }
}
