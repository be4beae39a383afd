package org.jeton.runtime.net;

import java.util.List;

/** One worker's means to fire one transition. It holds the tokens from the start, and the outputs until the finish. */
public abstract class Firing {
    /** What {@link #matchInputs} returns for an enabled transition. */
    public static final int ENABLED = 0;

    private final Transition transition;

    protected Firing(Transition transition) {
        this.transition = transition;
    }

    public final Transition declaredTransition() {
        return transition;
    }

    /**
     * Tries the input, test and guard lines, under the rank's lock.
     *
     * @param take whether to take the tokens if the transition is enabled
     * @return {@link #ENABLED}, or which of those lines blocks, counted from 1
     */
    public abstract int matchInputs(boolean take);

    /** Runs the code and evaluates the outputs, without the lock, and tells whether the firing quits. */
    public abstract boolean runBody() throws Exception;

    /** Emits the outputs, under the rank's lock. */
    public abstract void appendOutputs();

    /** The collective outputs, in written order. */
    public List<Share<?>> collectiveShares() {
        return List.of();
    }
}
