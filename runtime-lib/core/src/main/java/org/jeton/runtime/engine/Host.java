package org.jeton.runtime.engine;

import org.jeton.runtime.trace.Tape;
import org.jspecify.annotations.Nullable;

/** The process that ranks run in. */
public interface Host {
    /** How many of the run's ranks share this JVM's heap. */
    int ranksInProcess();

    /** How many of the run's ranks share this machine's processors. */
    int ranksOnMachine();

    /** Lets what the rank has printed reach the user before anything that a message causes. */
    void beforeSend();

    /** Where a rank records its steps; null unless the run is traced. */
    @Nullable
    Tape tape(int rank);

    /** What can pause a rank; null unless the run can be attached to. */
    @Nullable
    Leash leash(int rank);
}
