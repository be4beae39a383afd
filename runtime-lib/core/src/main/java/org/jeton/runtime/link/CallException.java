package org.jeton.runtime.link;

/** A call over a link has no result. The reason is for the user. */
public final class CallException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public CallException(String reason) {
        super(reason);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
