package org.jeton.runtime.net;

/** What trying to fire gives. These are no members of {@link Firing}, where they would hide a net's own constants. */
public final class Attempt {
    /** From {@link Firing#matchInputs}: no line blocks. */
    public static final int ENABLED = 0;

    /** From {@link Firing#fireAtOnce}: the transition is not enabled. */
    public static final int BLOCKED = 0;

    /** The firing is over. */
    public static final int FINISHED = 1;

    /** The tokens are taken, and the body has yet to run. */
    public static final int STARTED = 2;

    /** The body has run and quits; the outputs have yet to be emitted. */
    public static final int QUITTING = 3;

    private Attempt() {}
}
