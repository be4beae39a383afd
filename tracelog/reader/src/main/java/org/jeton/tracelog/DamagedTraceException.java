package org.jeton.tracelog;

import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Bytes that no run can have written. Opening cuts the trace there, so a query meets one only if the file changes. */
final class DamagedTraceException extends UncheckedIOException {
    private static final long serialVersionUID = 1;

    final long position;

    DamagedTraceException(Path file, long position) {
        this(new TraceException(file, "the trace is damaged at byte " + position), position);
    }

    private DamagedTraceException(TraceException cause, long position) {
        super(cause.getMessage(), cause);
        this.position = position;
    }
}
