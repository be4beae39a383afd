package org.jeton.runtime.terminal;

import java.time.Duration;
import java.util.concurrent.Semaphore;

/** Runs an action if the JVM exits, by a signal or {@code System.exit}, while this is open. */
public final class ExitWatch implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private final Thread hook;

    public ExitWatch(Runnable action) {
        hook = new Thread(() -> runUnlessBlocked(action, PATIENCE), "exit-watch");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Runs an action, and returns early if nobody takes the process's output. */
    public static void runUnlessBlocked(Runnable action, Duration patience) {
        try {
            ProcessTerminal.INSTANCE.awaitUnlessBlocked(
                    Thread.ofPlatform().daemon().start(action), patience);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException _) {
            // The JVM is exiting, and the action has the last word.
            new Semaphore(0).acquireUninterruptibly();
        }
    }
}
