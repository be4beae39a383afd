package org.jeton.runtime.snapshot;

/** Something cannot be saved, or does not fit the classes that are to take it. The message is for the user. */
public final class SnapshotException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public SnapshotException(String message) {
        super(message);
    }

    public SnapshotException(String message, Throwable cause) {
        super(message, cause);
    }
}
