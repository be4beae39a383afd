package org.jeton.runtime.terminal;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Where a run's output goes. A call's bytes are never mixed with another's. */
public interface Terminal {
    void write(boolean error, byte[] bytes, int offset, int length);

    /** Returns once all that was written has reached the user. */
    default void sync() {}

    default void print(boolean error, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        write(error, bytes, 0, bytes.length);
    }

    /** This process's standard output and error. A write that fails ends the process. */
    static Terminal standard() {
        return ProcessTerminal.INSTANCE;
    }

    static Terminal of(OutputStream out, OutputStream err) {
        return new Terminal() {
            @Override
            public synchronized void write(boolean error, byte[] bytes, int offset, int length) {
                try {
                    (error ? err : out).write(bytes, offset, length);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        };
    }
}
