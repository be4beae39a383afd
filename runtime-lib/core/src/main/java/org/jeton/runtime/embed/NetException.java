package org.jeton.runtime.embed;

/** A net could not be run to a good end. The message is the report that {@code jeton run} would print. */
public final class NetException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What went wrong. */
    public enum Kind {
        /** The folder, a parameter, a token or a sequence is wrong, or the net's code has refused its input. */
        BAD_INPUT,
        /** The net's code has thrown. */
        FAILED,
        /** The run has come to rest without a quit or has broken an invariant, or the verifier has found that a run can go wrong. */
        DEADLOCK,
        /** The verifier has reached a limit first. */
        NO_VERDICT
    }

    private final Kind kind;

    NetException(Kind kind, String report) {
        super(report.strip());
        this.kind = kind;
    }

    /** {@return what went wrong} */
    public Kind kind() {
        return kind;
    }
}
