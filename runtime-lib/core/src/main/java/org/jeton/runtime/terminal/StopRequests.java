package org.jeton.runtime.terminal;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;

/**
 * Stands in for SIGTERM where no process can send one, as on Windows. If a variable names a folder, a file there with this process's
 * number as its name asks it to end.
 */
public final class StopRequests {
    public static final String FOLDER_VARIABLE = "JETON_STOP_FOLDER";

    private static final Duration PAUSE = Duration.ofMillis(200);

    private StopRequests() {}

    public static void listen() {
        String folder = System.getenv(FOLDER_VARIABLE);
        if (folder != null) {
            File request =
                    new File(folder, String.valueOf(ProcessHandle.current().pid()));
            // An earlier process may have had this number.
            boolean _ = request.lastModified()
                            < ProcessHandle.current()
                                    .info()
                                    .startInstant()
                                    .map(Instant::toEpochMilli)
                                    .orElse(0L)
                    && request.delete();
            Thread.ofPlatform().daemon().name("stop-requests").start(() -> {
                while (true) {
                    LockSupport.parkNanos(PAUSE.toNanos());
                    if (request.delete()) {
                        Interrupts.terminate();
                    }
                }
            });
        }
    }

    /** Asks a process to end that was given this folder. */
    public static void send(Path folder, ProcessHandle process) throws IOException {
        Files.write(Files.createDirectories(folder).resolve(String.valueOf(process.pid())), new byte[0]);
    }
}
