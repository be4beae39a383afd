package org.jeton.verifier;

/** Why a search has ended. */
public enum SearchEnd {
    COMPLETE,
    STATES,
    /** The states are proved to have no end. */
    UNBOUNDED,
    TIME,
    MEMORY,
    /** By {@link Verifier#stop}. */
    STOPPED,
    /** At a finding, as was asked, or because the net's code has ended the process. */
    FINDING,
    NONDETERMINISM,
    /** The net's behaviour rests on something that is no part of a state, so what was found is void. */
    HIDDEN_STATE,
    /** By {@link Verifier#refuse}; what was found is void. */
    EFFECT
}
