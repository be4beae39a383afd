package org.jeton.tracelog;

import java.io.InterruptedIOException;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jeton.runtime.trace.TraceFormat;

/**
 * What one pass over all steps leaves for jumping among them. Interval i is the steps after checkpoint i, up to and
 * including that of the next. Once built it does not change, and any thread may read it.
 */
final class TraceIndex {
    /** The least work between two checkpoints, in steps: about a millisecond of it. */
    static final int SPACING = 1 << 15;

    /** So many bytes of a record, or lines of a transition, are as much work as a step. */
    private static final int PARTS_A_STEP = 8;

    final TokenIndex tokens;
    long steps;
    long firings;
    long packets;
    long duration;

    /** Where a record makes no sense. */
    OptionalLong damage;

    /** A rank that has a step whose causes are missing. */
    OptionalInt stuckRank = OptionalInt.empty();

    private final TraceBlocks blocks;
    private final LongList states;

    /** For each checkpoint: its step, its time, and where it is in {@link #states}. */
    private final LongList numbers;

    private final LongList times;
    private final LongList addresses;

    /** For each interval, {@link #words} of bits: the transitions that start in it. */
    private final LongList started;

    private final int words;

    TraceIndex(TraceBlocks blocks, LongStore store, int spacing, ProgressStage stage) throws InterruptedIOException {
        this.blocks = blocks;
        tokens = new TokenIndex(blocks.shape, store);
        states = new LongList(store);
        numbers = new LongList(store);
        times = new LongList(store);
        addresses = new LongList(store);
        started = new LongList(store);
        words = Math.ceilDiv(blocks.shape.transitions.length, Long.SIZE);
        StepMerge merge = new StepMerge(blocks, tokens);
        damage = merge.begin();
        long[] bits = new long[words];
        for (boolean more = true; more; ) {
            // Two bytes of a record are about its head, which is read before the step's turn.
            stage.show(merge.bytesRead + 2 * merge.number, blocks.stepBytes);
            long saved = checkpoint(merge);
            // A large state is saved more rarely, so that checkpoints cost no more than the steps.
            more = follow(merge, spacing * Math.max(1, saved / (2L * SPACING)), bits);
            Arrays.stream(bits).forEach(started::add);
            Arrays.fill(bits, 0);
        }
        steps = merge.number;
        duration = merge.nanos;
        tokens.seal();
    }

    /** Gives its length. */
    private long checkpoint(StepMerge merge) {
        long address = states.size();
        numbers.add(merge.number);
        times.add(merge.nanos);
        addresses.add(address);
        merge.save(states);
        return states.size() - address;
    }

    /** Takes an interval's steps, and tells whether more may follow. */
    private boolean follow(StepMerge merge, long work, long[] bits) {
        long parts = -merge.bytesRead;
        try {
            while (parts + merge.bytesRead < work * PARTS_A_STEP) {
                if (!merge.next()) {
                    stuckRank = merge.stuckRank();
                    return false;
                }
                RankLane lane = merge.last();
                parts += PARTS_A_STEP;
                packets += merge.packetsSent;
                if (lane.kind == TraceFormat.START) {
                    RunShape.Lines lines = blocks.shape.transitions[lane.transition];
                    parts += lines.takes.length + lines.makes.length;
                    firings++;
                    bits[lane.transition / Long.SIZE] |= 1L << lane.transition;
                }
            }
            return true;
        } catch (DamagedTraceException e) {
            damage = damage.isPresent() ? damage : OptionalLong.of(e.position);
            return false;
        }
    }

    private StepMerge restored(long checkpoint) {
        StepMerge merge = new StepMerge(blocks, null);
        merge.restore(states.from(addresses.get(checkpoint)));
        return merge;
    }

    /** A new merge whose state is that after a step. */
    StepMerge at(long step) {
        StepMerge merge = restored(numbers.floor(step));
        while (merge.number < step) {
            merge.advance();
        }
        return merge;
    }

    long stepAt(long nanos) {
        StepMerge merge = restored(times.floor(nanos));
        while (merge.number < steps) {
            merge.advance();
            if (merge.nanos > nanos) {
                return merge.number - 1;
            }
        }
        return steps;
    }

    OptionalLong nextStart(int transition, long after) {
        for (long interval = numbers.floor(after); interval < numbers.size(); interval++) {
            OptionalLong found = search(interval, transition, after, steps, true);
            if (found.isPresent()) {
                return found;
            }
        }
        return OptionalLong.empty();
    }

    OptionalLong previousStart(int transition, long before) {
        long upTo = Math.max(before, 1) - 1;
        for (long interval = numbers.floor(upTo); interval >= 0; interval--) {
            OptionalLong found = search(interval, transition, 0, upTo, false);
            if (found.isPresent()) {
                return found;
            }
        }
        return OptionalLong.empty();
    }

    /** The first or last start of a transition in an interval, among the steps after one and up to another. */
    private OptionalLong search(long interval, int transition, long after, long upTo, boolean first) {
        if ((started.get(interval * words + transition / Long.SIZE) & (1L << transition)) == 0) {
            return OptionalLong.empty();
        }
        long end = Math.min(upTo, interval + 1 < numbers.size() ? numbers.get(interval + 1) : steps);
        long found = 0;
        for (StepMerge merge = restored(interval); merge.number < end && !(first && found > 0); ) {
            merge.advance();
            RankLane lane = merge.last();
            if (lane.kind == TraceFormat.START && lane.transition == transition && merge.number > after) {
                found = merge.number;
            }
        }
        return found > 0 ? OptionalLong.of(found) : OptionalLong.empty();
    }
}
