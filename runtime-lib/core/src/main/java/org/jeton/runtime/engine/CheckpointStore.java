package org.jeton.runtime.engine;

import java.io.IOException;

/** Where the ranks of a process save themselves, and what asks them to. */
public interface CheckpointStore {
    /** For rank 0: has an action called, on any thread, whenever a checkpoint is wanted. */
    void onRequest(Runnable action);

    /** For rank 0: makes room for the next checkpoint, and gives its number. */
    int begin() throws IOException;

    /** Writes a rank's part, and gives why that has failed or the empty string. */
    String write(int number, Rank rank);

    /** For rank 0: completes the checkpoint, or drops it after a failure. Tells whether the run is to stop. */
    boolean end(int number, String failure);

    /** A rank has stopped. */
    void stopped();
}
