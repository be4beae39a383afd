package org.jeton.runtime.engine;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jeton.runtime.device.Queue;
import org.jeton.runtime.monitor.Tally;
import org.jeton.runtime.trace.Tape;
import org.jspecify.annotations.Nullable;

/** The process that ranks run in. */
public interface Host {
    /** How many of the run's ranks share this JVM's heap. */
    int ranksInProcess();

    /** How many of the run's ranks share this machine's processors. */
    int ranksOnMachine();

    /** The bytes that flow control has granted to the places of this JVM's ranks, beyond their allowances. */
    default AtomicLong grantedToPlaces() {
        return new AtomicLong();
    }

    /** Lets what the rank has printed reach the user before anything that a message causes. */
    void beforeSend();

    /** The rank's devices, each of which becomes a worker. */
    List<Queue> devices(int rank);

    /** Where a rank records its steps; null unless the run is traced. */
    @Nullable
    Tape tape(int rank);

    /** Where ranks are counted; null unless the run is monitored. */
    @Nullable
    Tally tally();

    /** What can pause a rank; null unless the run can be attached to. */
    @Nullable
    Leash leash(int rank);
}
