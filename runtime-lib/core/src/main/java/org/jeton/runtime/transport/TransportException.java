package org.jeton.runtime.transport;

import org.jspecify.annotations.Nullable;

/** The message-passing library failed, most often because another rank has died. */
public final class TransportException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    TransportException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
