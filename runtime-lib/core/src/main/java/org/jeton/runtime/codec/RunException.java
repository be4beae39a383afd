package org.jeton.runtime.codec;

/** A broken rule of the language, such as a token that cannot travel. It is reported without its class name. */
public final class RunException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public RunException(String message) {
        super(message);
    }

    public RunException(String message, Throwable cause) {
        super(message, cause);
    }
}
