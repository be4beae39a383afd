package org.jeton.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.zip.CRC32C;
import org.jeton.runtime.state.NetState;
import org.jeton.tracelog.Progress;
import org.jeton.tracelog.Trace;

/** Does one job on a trace in a fresh JVM, and prints its seconds. */
public final class TraceReading {
    private static final int JUMPS = 200;

    private TraceReading() {}

    /** Takes {@code open}, {@code jump} or {@code check}, and the trace. */
    public static void main(String[] words) throws IOException {
        Path file = Path.of(words[1]);
        long nanos =
                switch (words[0]) {
                    case "open" -> open(file);
                    case "jump" -> slowestJump(file);
                    case "check" -> check(file);
                    default -> throw new IllegalArgumentException("there is no job " + words[0]);
                };
        System.out.println(nanos / 1e9);
    }

    private static long open(Path file) throws IOException {
        long start = System.nanoTime();
        try (Trace trace = Trace.open(file, Progress.NONE)) {
            if (trace.ending().cut()) {
                throw new IOException(trace.ending().why());
            }
            return System.nanoTime() - start;
        }
    }

    private static long slowestJump(Path file) throws IOException {
        Random random = new Random(1);
        long slowest = 0;
        try (Trace trace = Trace.open(file, Progress.NONE)) {
            for (int i = 0; i < JUMPS; i++) {
                long step = random.nextLong(trace.steps() + 1);
                long start = System.nanoTime();
                if (trace.stateAt(step, NetState.Detail.GLANCE).step() != step) {
                    throw new IOException("the jump missed step " + step);
                }
                slowest = Math.max(slowest, System.nanoTime() - start);
            }
        }
        return slowest;
    }

    /** The least that any reader has to do. */
    private static long check(Path file) throws IOException {
        long start = System.nanoTime();
        CRC32C checksum = new CRC32C();
        byte[] bytes = new byte[256 << 10];
        try (InputStream in = Files.newInputStream(file)) {
            for (int count = in.read(bytes); count > 0; count = in.read(bytes)) {
                checksum.update(bytes, 0, count);
            }
        }
        return System.nanoTime() - start;
    }
}
