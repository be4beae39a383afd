package org.jeton.cli.print;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;

/** Sees to it that a command with {@code --json} prints its object even if it fails before it has one. */
public final class JsonErrors implements Terminal {
    /** The last so many bytes of standard error are kept. */
    private static final int KEPT = 1 << 16;

    private final Terminal terminal;
    private byte[] last = {};
    private boolean printed;

    public JsonErrors(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public synchronized void write(boolean error, byte[] bytes, int offset, int length) {
        terminal.write(error, bytes, offset, length);
        printed |= !error;
        if (error) {
            last = Arrays.copyOfRange(bytes, offset, offset + Math.min(length, KEPT));
        }
    }

    /** An error is reported in one write, and last. */
    public synchronized void finish(int exitCode) throws IOException {
        if (!printed && exitCode != Outcome.DONE) {
            Json.print(terminal, json -> json.name("error").value(new String(last, StandardCharsets.UTF_8).strip()));
        }
    }
}
