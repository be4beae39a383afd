package org.jeton.runtime.engine;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jeton.runtime.counting.ProcessCounters;
import org.jeton.runtime.device.DeviceWorker;
import org.jeton.runtime.trace.StepRecorder;
import org.jspecify.annotations.Nullable;

/** The process that ranks run in. */
public interface RankHost {
    /** How many of the run's ranks share this JVM's heap. */
    int ranksInProcess();

    /** How many of the run's ranks share this machine's processors. */
    int ranksOnMachine();

    /** The bytes that flow control has granted to the places of this JVM's ranks, beyond their allowances. */
    default AtomicLong grantedToPlaces() {
        return new AtomicLong();
    }

    /** Null unless the run saves checkpoints. */
    default @Nullable CheckpointStore checkpoints() {
        return null;
    }

    /** Lets what the rank has printed reach the user before anything that a message causes. */
    void beforeSend();

    /** The rank's devices, each of which becomes a worker. */
    List<DeviceWorker> devices(int rank);

    /** Where a rank records its steps; null unless the run is traced. */
    @Nullable
    StepRecorder recorder(int rank);

    /** Where ranks are counted; null unless the run is monitored. */
    @Nullable
    ProcessCounters counters();

    /** What can pause a rank; null unless the run can be attached to. */
    @Nullable
    PauseControl pauseControl(int rank);
}
