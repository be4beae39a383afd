package org.jeton.runtime;

/** Rejects what the user gave a program. The run prints the message without a stack trace, and exits with 2. */
public class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
