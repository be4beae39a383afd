package org.jeton.runtime.replay;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;

/** Shows the journals what is written to {@code System.out} and {@code System.err}. */
public final class Printing {
    /** The lines of a stack trace that name frames. Below the net's code, those of a replay are others. */
    private static final List<byte[]> FRAMES = Stream.of("\tat ", "\t... ", "\t\tat ", "\t\t... ")
            .map(start -> start.getBytes(StandardCharsets.UTF_8))
            .toList();

    /** Deep enough to get from a stream to the logger that writes to it. */
    private static final int FRAMES_SEARCHED = 12;

    private static final Set<Journal> WORKERS = Collections.newSetFromMap(new WeakHashMap<>());

    private Printing() {}

    static synchronized void watch(Journal worker) {
        WORKERS.add(worker);
    }

    /** For any thread, before its bytes are passed on. */
    public static void note(boolean error, byte[] bytes, int offset, int length) {
        Journal journal = Journal.current();
        if (journal == null) {
            markAllMixed();
        } else if (length > 0 && (journal.printsFrame || isFrame(bytes, offset, length))) {
            journal.printsFrame = bytes[offset + length - 1] != '\n';
        } else if (length > 0 && !(error && isLogging())) {
            journal.used = true;
            journal.checksums.print(error, bytes, offset, length);
        }
    }

    /** A parallel stream shares its work with the calling worker, so the worker's own output varies too. */
    private static synchronized void markAllMixed() {
        for (Journal worker : WORKERS) {
            worker.mixed = true;
            worker.used = true;
        }
    }

    private static boolean isFrame(byte[] bytes, int offset, int length) {
        return bytes[offset] == '\t'
                && FRAMES.stream()
                        .anyMatch(start -> start.length <= length
                                && Arrays.equals(start, 0, start.length, bytes, offset, offset + start.length));
    }

    /** The JDK's logging stamps its lines by a clock that no journal sees. */
    private static boolean isLogging() {
        return StackWalker.getInstance(StackWalker.Option.DROP_METHOD_INFO)
                .walk(frames -> frames.limit(FRAMES_SEARCHED)
                        .anyMatch(frame -> frame.getClassName().startsWith("java.util.logging.")));
    }
}
