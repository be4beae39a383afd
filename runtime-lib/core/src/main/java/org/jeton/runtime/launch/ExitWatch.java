package org.jeton.runtime.launch;

import java.util.concurrent.Semaphore;

/** Runs an action if the JVM exits, by a signal or {@code System.exit}, while this is open. */
final class ExitWatch implements AutoCloseable {
    private final Thread hook;

    ExitWatch(Runnable action) {
        hook = new Thread(action, "exit-watch");
        Runtime.getRuntime().addShutdownHook(hook);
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
