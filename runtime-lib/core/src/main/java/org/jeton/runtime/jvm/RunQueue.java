package org.jeton.runtime.jvm;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** The system's queue of threads that wait for a core. */
public final class RunQueue {
    private RunQueue() {}

    /** The nanoseconds that the calling thread has spent there, where Linux tells that; else 0. */
    public static long waited() {
        try (InputStream in = new FileInputStream("/proc/thread-self/schedstat")) {
            return Long.parseLong(new String(in.readNBytes(64), StandardCharsets.US_ASCII).split(" ", -1)[1]);
        } catch (IOException _) {
            return 0;
        }
    }
}
