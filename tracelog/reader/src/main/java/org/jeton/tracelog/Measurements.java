package org.jeton.tracelog;

import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.trace.CodeFrame;
import org.jeton.runtime.trace.JvmActivity;
import org.jeton.runtime.trace.ProcessUsage;
import org.jeton.runtime.trace.TraceFormat;

/** What a trace has beside its steps: its ranks' waits and packing, the usage of its processes and their profiles. */
public final class Measurements {
    /** Hears a profile. Calls are numbered from 0 as they come, across all processes. */
    public interface ProfileListener {
        /** A frame, and the call that leads to it or -1. */
        void call(int caller, CodeFrame frame);

        /** The rank, the worker within it and the transition may each be -1. The bytes are 0 for a sample of time. */
        void sample(long nanos, int rank, int worker, int transition, int call, long bytes);

        void activity(JvmActivity activity);
    }

    private final TraceBlocks blocks;
    private final long origin;

    Measurements(TraceBlocks blocks, long origin) {
        this.blocks = blocks;
        this.origin = origin;
    }

    /** One for each process that has come to its end. */
    public List<ProcessUsage> usage() {
        return List.copyOf(blocks.usage);
    }

    /** One for each of a rank's timed collective firings. */
    public WaitCursor arrivals(int rank) {
        return waits(rank, false);
    }

    public WaitCursor holds(int rank) {
        return waits(rank, true);
    }

    public PackingTimes packing(int rank) {
        return new PackingTimes(blocks, blocks.byRank.get(rank).packing);
    }

    private WaitCursor waits(int rank, boolean holds) {
        return new WaitCursor(
                new TimedRecordCursor(blocks, rank, blocks.byRank.get(rank).waits, origin), blocks.shape, holds);
    }

    /** The size of the profile; 0 if the run had none. */
    public long profileBytes() {
        return blocks.byRank.stream()
                .flatMap(rank -> rank.profile.stream())
                .mapToLong(payload -> payload.end() - payload.start())
                .sum();
    }

    /** Tells the profile, process by process, each up to any record that makes no sense. */
    public void profile(ProfileListener listener) {
        int calls = 0;
        for (int rank = 0; rank < blocks.shape.ranks; rank++) {
            calls += profile(rank, calls, listener);
        }
    }

    /** Gives the number of its calls. */
    private int profile(int firstRank, int firstCall, ProfileListener listener) {
        TimedRecordCursor records =
                new TimedRecordCursor(blocks, firstRank, blocks.byRank.get(firstRank).profile, origin);
        WindowedReader in = records.in;
        List<CodeFrame> frames = new ArrayList<>();
        int calls = 0;
        try {
            while (records.next()) {
                switch (records.kind) {
                    case TraceFormat.FRAME -> frames.add(new CodeFrame(records.text(), records.text(), in.count()));
                    case TraceFormat.CALL -> {
                        int caller = in.below(calls + 1) - 1;
                        listener.call(caller < 0 ? -1 : firstCall + caller, frames.get(in.below(frames.size())));
                        calls++;
                    }
                    case TraceFormat.SAMPLE, TraceFormat.ALLOCATION ->
                        listener.sample(
                                records.nanos,
                                in.below(blocks.shape.ranks + 1) - 1,
                                in.count() - 1,
                                in.below(blocks.shape.transitions.length + 1) - 1,
                                firstCall + in.below(calls),
                                records.kind == TraceFormat.SAMPLE ? 0 : Math.max(1, in.number()));
                    case TraceFormat.PAUSE, TraceFormat.COMPILATION -> {
                        long nanos = Math.max(0, in.number());
                        int ranks = in.below(blocks.shape.ranks - firstRank + 1);
                        listener.activity(new JvmActivity(
                                records.kind == TraceFormat.PAUSE,
                                records.text(),
                                firstRank,
                                ranks,
                                records.nanos,
                                nanos));
                    }
                    default -> throw in.damage();
                }
            }
        } catch (DamagedTraceException _) {
            return calls;
        }
        return calls;
    }
}
