package org.jeton.tracelog;

import java.util.List;
import java.util.Objects;
import org.jeton.runtime.state.Step;
import org.jeton.runtime.trace.TraceFormat;

/**
 * Walks a trace's steps in order, on one thread at a time. All but {@link #number} and {@link #nanos} need a call of
 * {@link #next} that has said yes. Only {@link #details} and {@link #values} allocate for each step.
 */
public final class StepCursor {
    private final StepMerge merge;
    private final StepPool pool;
    private final long steps;

    StepCursor(StepMerge merge, StepPool pool, long steps) {
        this.merge = merge;
        this.pool = pool;
        this.steps = steps;
    }

    /** Moves to the next step; after the last it stays there and says no. */
    public boolean next() {
        if (merge.number == steps) {
            return false;
        }
        merge.advance();
        return true;
    }

    public long number() {
        return merge.number;
    }

    /** The time since the run's start. It never goes back. */
    public long nanos() {
        return merge.nanos;
    }

    /** {@link TraceFormat#START}, {@code FINISH}, {@code QUIT} or {@code RECEIVE}. */
    public int kind() {
        return merge.last().kind;
    }

    public int rank() {
        return merge.last().rank;
    }

    /** The worker of a start or a finish, within its rank; devices follow the CPU workers. */
    public int worker() {
        return merge.last().worker;
    }

    /** The rank that sent a receive's packet. */
    public int source() {
        return merge.last().source;
    }

    /** Whether the step's own time was recorded. */
    public boolean isTimed() {
        return merge.last().timed;
    }

    /** Equal steps of one trace are the same object. */
    public Step step() {
        return pool.of(merge.last());
    }

    /** The outline's index of the transition that starts or finishes, or that sent the packet. */
    public int transition() {
        return merge.last().transition;
    }

    /**
     * How many distinct places the step's lines name, whether or not they moved a token: a start's input lines, a
     * finish's output lines, or the one of a packet.
     */
    public int places() {
        RankLane lane = merge.last();
        return lane.kind == TraceFormat.RECEIVE ? 1 : named(lane).length;
    }

    /** The outline's index of one of those places. */
    public int place(int i) {
        RankLane lane = merge.last();
        if (lane.kind == TraceFormat.RECEIVE) {
            Objects.checkIndex(i, 1);
            return lane.place;
        }
        return named(lane)[i];
    }

    /** The size of one of those places on the step's rank, after the step. */
    public long size(int i) {
        return merge.last().size(place(i));
    }

    /** The tokens that the step sent to other ranks, once for each packet; a quit sends none. */
    public long tokensSent() {
        return merge.tokensSent;
    }

    /** Decodes the rest of the step's record. */
    public StepDetails details() {
        return StepDetailsReader.of(merge);
    }

    /** Tells what the step does to tokens. */
    public void tell(TokenMoves moves) {
        StepDetailsReader.tell(merge, moves);
    }

    /** The named values of a start or a finish. */
    public List<Value> values() {
        return StepDetailsReader.values(merge);
    }

    private int[] named(RankLane lane) {
        RunShape.Lines lines = merge.shape.transitions[lane.transition];
        return lane.kind == TraceFormat.START ? lines.inputPlaces : lines.outputPlaces;
    }
}
