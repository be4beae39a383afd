package org.jeton.verifier.step;

import java.util.List;

/** A step as one number: its kind, its rank, and what it is about. */
public final class Steps {
    /** No step. */
    public static final int NONE = -1;

    /** The subject of a collective's finish. That of another is its position among the rank's running firings. */
    static final int MEETING = (1 << 16) - 1;

    static final int SUBJECT_BITS = 21;

    /** The subject of a start is its transition plus its choice times the number of transitions, and that of a receive a source. */
    public enum Kind {
        START,
        START_ON_DEVICE,
        FINISH,
        RECEIVE
    }

    private static final List<Kind> KINDS = List.of(Kind.values());

    private Steps() {}

    @SuppressWarnings("EnumOrdinal") // These numbers are never stored.
    static int of(Kind kind, int rank, int subject) {
        return kind.ordinal() << 29 | rank << SUBJECT_BITS | subject;
    }

    public static Kind kind(int step) {
        return KINDS.get(step >>> 29);
    }

    public static int rank(int step) {
        return step >>> SUBJECT_BITS & 0xFF;
    }

    public static int subject(int step) {
        return step & ((1 << SUBJECT_BITS) - 1);
    }
}
