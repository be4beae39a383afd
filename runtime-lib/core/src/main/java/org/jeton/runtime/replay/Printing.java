package org.jeton.runtime.replay;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jeton.runtime.trace.PrintedSum;

/**
 * Shows the journals what a process writes to {@code System.out} and {@code System.err}. What a thread of the net's own
 * prints belongs to no step, so this also sums up the standard output of all code, in no order.
 */
public final class Printing {
    /** The lines of a stack trace that name frames. Below the net's code, those of a replay are others. */
    private static final List<byte[]> FRAMES = Stream.of("\tat ", "\t... ", "\t\tat ", "\t\t... ")
            .map(start -> start.getBytes(StandardCharsets.UTF_8))
            .toList();

    /** Deep enough to get from a stream to the logger that writes to it. */
    private static final int FRAMES_SEARCHED = 12;

    private final List<Journal> workers = new CopyOnWriteArrayList<>();
    private final AtomicLong sum = new AtomicLong();
    private volatile boolean byOtherThreads;

    void watch(Journal worker) {
        workers.add(worker);
    }

    /** The net begins again. */
    void forgetWorkers() {
        workers.clear();
    }

    /** For any thread, before its bytes are passed on. */
    public void note(boolean error, byte[] bytes, int offset, int length) {
        Journal journal = Journal.current();
        if (!error && (journal == null || (journal instanceof StepJournal step && step.isInCode()))) {
            sum.addAndGet(isFrame(bytes, offset, length) ? 0 : Checksums.unordered(bytes, offset, length));
        }
        if (journal == null) {
            markAllMixed(error);
        } else if ((length > 0 && journal.printsFrame) || isFrame(bytes, offset, length)) {
            journal.printsFrame = bytes[offset + length - 1] != '\n';
        } else if (length > 0 && !(error && isLogging())) {
            journal.used = true;
            journal.checksums.print(error, bytes, offset, length);
        }
    }

    public PrintedSum total() {
        return new PrintedSum(sum.intValue(), byOtherThreads);
    }

    /** A parallel stream shares its work with the calling worker, so the worker's own output varies too. */
    private void markAllMixed(boolean error) {
        if (!error) {
            byOtherThreads = true;
        }
        for (Journal worker : workers) {
            worker.mixed = true;
            worker.used = true;
        }
    }

    private static boolean isFrame(byte[] bytes, int offset, int length) {
        return length > 0
                && bytes[offset] == '\t'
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
