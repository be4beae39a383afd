package org.jeton.tracelog;

import java.io.IOException;
import java.nio.file.Path;

/** A file cannot be read as a trace. The message is for users: {@code FILE: error: cause}. */
public final class TraceException extends IOException {
    private static final long serialVersionUID = 1;

    public TraceException(Path file, String cause) {
        super(file + ": error: " + cause);
    }

    public TraceException(Path file, long line, String cause) {
        super(file + ":" + line + ": error: " + cause);
    }

    TraceException(Path file, String cause, Throwable origin) {
        super(file + ": error: " + cause, origin);
    }
}
