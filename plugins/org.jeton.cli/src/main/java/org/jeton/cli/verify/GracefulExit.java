package org.jeton.cli.verify;

import java.util.concurrent.CompletableFuture;
import org.jeton.runtime.file.DeletedAtExit;
import org.jeton.runtime.launch.Launcher;
import org.jeton.runtime.terminal.Outcome;

/** While this is open, a signal or {@code System.exit} only tells the command to end, and waits for its exit code. */
final class GracefulExit implements AutoCloseable {
    private final CompletableFuture<Integer> code = new CompletableFuture<>();
    private final Thread hook;

    GracefulExit(Runnable ending) {
        hook = new Thread(
                () -> {
                    ending.run();
                    DeletedAtExit.halt(Launcher.exitCode(code.join()));
                },
                "last-word");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Gives the code back. */
    int is(int exitCode) {
        code.complete(exitCode);
        return exitCode;
    }

    @Override
    public void close() {
        code.complete(Outcome.FAILED);
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException _) {
            // The JVM is exiting, and the hook ends it.
            return;
        }
    }
}
