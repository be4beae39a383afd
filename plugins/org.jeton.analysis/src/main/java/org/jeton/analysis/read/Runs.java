package org.jeton.analysis.read;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.jeton.analysis.model.Pace;
import org.jeton.analysis.model.Run;
import org.jeton.analysis.model.RunBuilder;
import org.jeton.tracelog.Trace;

/** Opens any kind of trace, which it knows by its content. */
public final class Runs {
    /** The part of the time that goes to checking and indexing one of Jeton's traces. */
    private static final double INDEXING = 0.3;

    private Runs() {}

    /**
     * Reads a trace.
     *
     * @throws java.io.InterruptedIOException if it is cancelled
     */
    public static Run open(Path path, Pace pace) throws IOException {
        RunBuilder builder = new RunBuilder();
        boolean opened = false;
        try {
            Run run = readJeton(path, builder, pace);
            opened = true;
            return run;
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } finally {
            if (!opened) {
                builder.store().close();
            }
        }
    }

    /** Whether a file or folder looks like a trace of any kind. It reads only a file's beginning. */
    public static boolean isTrace(Path path) {
        try {
            return TraceKind.of(path).isPresent();
        } catch (IOException _) {
            return false;
        }
    }

    private static Run readJeton(Path path, RunBuilder builder, Pace pace) throws IOException {
        Trace trace = Trace.open(path, pace.part(0, INDEXING).asProgress());
        try {
            return JetonReader.read(trace, builder, pace.part(INDEXING, 1));
        } catch (RuntimeException e) {
            trace.close();
            throw e;
        }
    }
}
