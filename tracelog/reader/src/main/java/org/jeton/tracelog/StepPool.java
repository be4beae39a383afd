package org.jeton.tracelog;

import java.util.Arrays;
import org.jeton.runtime.state.Step;
import org.jeton.runtime.trace.TraceFormat;
import org.jspecify.annotations.Nullable;

/**
 * One object for each distinct step of a trace, for all threads. A look-up takes no lock: a step is immutable and an
 * entry is set once, so a race can at worst miss it and take the slow way.
 */
final class StepPool {
    private static final @Nullable Step[][] NO_ROWS = {};
    private static final @Nullable Step[] NO_STEPS = {};

    private final RunShape shape;

    /** By rank, row and column. Row 0 has the receives by source; row 1 + w has worker w's finish, then its starts. */
    private final @Nullable Step[][][] steps;

    StepPool(RunShape shape) {
        this.shape = shape;
        steps = new @Nullable Step[shape.ranks][][];
        Arrays.fill(steps, NO_ROWS);
    }

    /** The step that a lane's head describes. */
    Step of(RankLane lane) {
        boolean receives = lane.kind == TraceFormat.RECEIVE;
        int row = receives ? 0 : 1 + lane.worker;
        int column = receives ? lane.source : lane.kind == TraceFormat.START ? 1 + lane.transition : 0;
        @Nullable Step[][] rows = steps[lane.rank];
        @Nullable Step[] columns = row < rows.length ? rows[row] : null;
        Step known = columns != null && column < columns.length ? columns[column] : null;
        return known != null ? known : add(lane, row, column);
    }

    private synchronized Step add(RankLane lane, int row, int column) {
        if (steps[lane.rank].length == 0) {
            steps[lane.rank] = new @Nullable Step[1 + lane.workers][];
            Arrays.fill(steps[lane.rank], NO_STEPS);
        }
        @Nullable Step[][] rows = steps[lane.rank];
        if (rows[row].length == 0) {
            rows[row] = new Step[row == 0 ? shape.ranks : 1 + shape.transitions.length];
        }
        Step step = rows[row][column];
        if (step == null) {
            int worker = Step.workerAt(lane.worker, shape.workers);
            step = switch (lane.kind) {
                case TraceFormat.RECEIVE -> Step.receive(lane.rank, lane.source);
                case TraceFormat.START -> Step.start(lane.rank, worker, shape.transitionName(lane.transition));
                default -> Step.finish(lane.rank, worker);
            };
            rows[row][column] = step;
        }
        return step;
    }
}
