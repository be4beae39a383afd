package org.jeton.runtime.trace;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The profile of one process on its way to a trace. One thread at a time. */
public final class ProfileRecords {
    /** For a rank, a worker or a transition that is not known. */
    public static final int UNKNOWN = -1;

    /** Beyond so many different stacks, a new one is cut to what it shares with an earlier one. */
    private static final int MOST_CALLS = 1_000_000;

    private record Call(int caller, CodeFrame frame) {}

    private final TimedRecords records = new TimedRecords();
    private final Map<CodeFrame, Integer> frames = new HashMap<>();
    private final Map<Call, Integer> calls = new HashMap<>();

    /**
     * Adds a sample.
     *
     * @param stack the outermost frame first
     * @param bytes those that an allocation stands for, or 0 for a sample of time
     */
    public void sample(long time, int rank, int worker, int transition, List<CodeFrame> stack, long bytes) {
        int call = -1;
        for (CodeFrame frame : stack) {
            Call next = new Call(call, frame);
            if (calls.size() >= MOST_CALLS && !calls.containsKey(next)) {
                break;
            }
            call = calls.computeIfAbsent(next, _ -> define(next, time));
        }
        if (call >= 0) {
            records.begin(bytes == 0 ? TraceFormat.SAMPLE : TraceFormat.ALLOCATION, time);
            IntStream.of(rank + 1, worker + 1, transition + 1, call).forEach(records::number);
            if (bytes > 0) {
                records.number(bytes);
            }
        }
    }

    private int define(Call call, long time) {
        int frame = frames.computeIfAbsent(call.frame, added -> {
            records.begin(TraceFormat.FRAME, time);
            records.value(added.method());
            records.value(added.file());
            records.number(added.line());
            return frames.size();
        });
        records.begin(TraceFormat.CALL, time);
        records.number(call.caller + 1L);
        records.number(frame);
        return calls.size();
    }

    public void add(JvmActivity activity) {
        records.begin(activity.isPause() ? TraceFormat.PAUSE : TraceFormat.COMPILATION, activity.start());
        records.number(activity.nanos());
        records.number(activity.ranks());
        records.value(activity.name());
    }

    /** Writes what has been added since the last call, under the process's first rank. */
    public void flush(BlockSink sink, int firstRank) {
        if (records.length > 0) {
            sink.write(TraceFormat.PROFILE, firstRank, records.drain());
        }
    }
}
