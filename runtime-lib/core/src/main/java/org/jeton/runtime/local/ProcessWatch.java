package org.jeton.runtime.local;

import org.jeton.runtime.counting.ProcessCounters;
import org.jeton.runtime.engine.PauseControl;
import org.jeton.runtime.engine.RankProbe;
import org.jeton.runtime.engine.Worker;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.trace.StepRecorder;
import org.jspecify.annotations.Nullable;

/** What records, counts and pauses the ranks of one process. The defaults do none of it. */
public interface ProcessWatch {
    ProcessWatch NONE = new ProcessWatch() {};

    /** Where a rank records its steps; null unless the run is traced. */
    default @Nullable StepRecorder recorder(int rank) {
        return null;
    }

    /** Null unless the run is monitored. */
    default @Nullable ProcessCounters counters() {
        return null;
    }

    /** Null unless the run can be attached to. */
    default @Nullable PauseControl pauseControl(int rank) {
        return null;
    }

    /** Records the parameters, once their defaults have been evaluated. */
    default void noteParameters(int rank, Program program) throws ReflectiveOperationException {}

    /** The ranks are about to be set up. */
    default void begin(StallWatch stalls) {}

    /** A rank has been built. */
    default void add(RankProbe rank) {}

    /** Has the calling thread be one worker of a rank until the run ends. */
    default void work(int rank, int number, Worker worker) throws Exception {
        worker.work();
    }

    /** Hands over all that the ranks have recorded. They need not have stopped. */
    default void close() {}
}
