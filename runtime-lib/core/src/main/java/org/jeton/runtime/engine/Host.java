package org.jeton.runtime.engine;

/** The process that ranks run in. */
public interface Host {
    /** How many of the run's ranks share this JVM's heap. */
    int ranksInProcess();

    /** How many of the run's ranks share this machine's processors. */
    int ranksOnMachine();

    /** Lets what the rank has printed reach the user before anything that a message causes. */
    void beforeSend();
}
