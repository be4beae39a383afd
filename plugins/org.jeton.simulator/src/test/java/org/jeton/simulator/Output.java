package org.jeton.simulator;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jeton.generator.NetRunner;
import org.jeton.generator.ProgramCache;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.terminal.Terminal;

/** Keeps what a session or a run prints. */
final class Output implements Terminal {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @Override
    public void write(boolean error, byte[] bytes, int offset, int length) {
        (error ? err : out).write(bytes, offset, length);
    }

    String out() {
        return out.toString(StandardCharsets.UTF_8);
    }

    String err() {
        return err.toString(StandardCharsets.UTF_8);
    }

    /** Runs a net for real, and gives the exit code. */
    int run(Path net, Object... options) throws IOException, InterruptedException {
        PrintStream oldOut = System.out;
        PrintStream oldErr = System.err;
        try {
            return NetRunner.run(
                    net,
                    RunOptions.parse(Stream.of(options).map(Object::toString).toList()),
                    ProgramCache.home().resolve("programs"),
                    this);
        } finally {
            System.setOut(oldOut);
            System.setErr(oldErr);
        }
    }
}
