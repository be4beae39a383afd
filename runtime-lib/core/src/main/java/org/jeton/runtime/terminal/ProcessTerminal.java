package org.jeton.runtime.terminal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** This process's standard output and error. If one of them cannot be written, the process ends. */
public final class ProcessTerminal implements Terminal {
    public static final ProcessTerminal INSTANCE = new ProcessTerminal();

    private static final int FILE_TYPE = 0xF000;
    private static final int PIPE = 0x1000;
    private static final int SOCKET = 0xC000;

    private final OutputStream out = new FileOutputStream(FileDescriptor.out);
    private final OutputStream err = new FileOutputStream(FileDescriptor.err);
    private volatile @Nullable Outcome failure;

    /** Grows at the start and at the end of each write. */
    private volatile long edges;

    private ProcessTerminal() {}

    @Override
    @SuppressWarnings("NonAtomicVolatileUpdate") // Only under the lock.
    public synchronized void write(boolean error, byte[] bytes, int offset, int length) {
        edges++;
        try {
            if (failure == null) {
                (error ? err : out).write(bytes, offset, length);
            }
        } catch (IOException e) {
            fail(error, e);
        } finally {
            edges++;
        }
    }

    private void fail(boolean error, IOException cause) {
        Outcome outcome = isPipe(error)
                ? new Outcome(Outcome.CLOSED_PIPE, "")
                : Outcome.failure(
                        "cannot write to standard " + (error ? "error" : "output") + ": " + cause.getMessage());
        failure = outcome;
        new PrintStream(err, true, StandardCharsets.UTF_8).print(outcome.report());
        // The writer may hold locks that the shutdown hooks need.
        Thread.ofPlatform().daemon().name("output-failure").start(() -> System.exit(outcome.code()));
    }

    /** A pipe fails only when its reader has gone, which is the reader's way to say that it has enough. */
    private static boolean isPipe(boolean error) {
        try {
            int type =
                    FILE_TYPE & (int) Files.getAttribute(Path.of(error ? "/dev/stderr" : "/dev/stdout"), "unix:mode");
            return type == PIPE || type == SOCKET;
        } catch (IOException | UnsupportedOperationException _) {
            return false;
        }
    }

    /** How the process ends, if that is for a write that has failed. */
    public Optional<Outcome> failure() {
        return Optional.ofNullable(failure);
    }

    /** Waits for a thread to end, but no longer once one write has been blocked for so long. */
    void awaitUnlessBlocked(Thread thread, Duration patience) throws InterruptedException {
        for (long before = edges; !thread.join(patience); before = edges) {
            if (edges == before && before % 2 == 1) {
                return;
            }
        }
    }
}
