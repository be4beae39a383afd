package org.jeton.verifier;

/** Why a search has ended. */
public enum Ending {
    COMPLETE,
    STATES,
    TIME,
    MEMORY,
    /** By {@link Verifier#stop}. */
    STOPPED,
    /** At a finding, as was asked, or because the net's code has ended the process. */
    FINDING,
    NONDETERMINISM
}
