package org.jeton.runtime.options;

import java.util.Locale;
import org.jeton.runtime.BadInputException;

/** What the ranks of a run are. */
public enum BackEnd {
    /** Threads of one JVM. */
    THREADS,
    /** Turns on one thread, in a fixed order. */
    SEQUENTIAL,
    /** A JVM each, joined by MPJ Express. */
    MPJ,
    /** A JVM each, joined by the machine's MPI. */
    MPI;

    static BackEnd named(String name) {
        for (BackEnd backEnd : values()) {
            if (backEnd.toString().equals(name)) {
                return backEnd;
            }
        }
        throw new BadInputException("there is no back end '" + name + "'; --on takes threads, sequential, mpj or mpi");
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
