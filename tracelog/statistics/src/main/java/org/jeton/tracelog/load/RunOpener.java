package org.jeton.tracelog.load;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jeton.runtime.trace.TraceFormat;
import org.jeton.tracelog.Trace;
import org.jeton.tracelog.TraceException;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunBuilder;
import org.jeton.tracelog.run.WorkProgress;

/** Opens any kind of trace, which it knows by its content. */
public final class RunOpener {
    /** The part of the time that goes to checking and indexing one of Jeton's traces. */
    private static final double INDEXING = 0.3;

    private RunOpener() {}

    /**
     * Reads a trace.
     *
     * @throws java.io.InterruptedIOException if it is cancelled
     */
    public static Run open(Path path, WorkProgress progress) throws IOException {
        return open(path, ReadOptions.DEFAULT, progress);
    }

    /** The same, with choices that only another tool's trace allows. */
    public static Run open(Path path, ReadOptions options, WorkProgress progress) throws IOException {
        TraceKind kind = kindOf(path);
        if (kind == TraceKind.JETON && Files.exists(path) && !options.equals(ReadOptions.DEFAULT)) {
            throw new TraceException(path, "--skip, --unit and --states are only for other tools' traces");
        }
        if (kind == TraceKind.STARVZ && options.states().isPresent()) {
            throw new TraceException(path, "--states is only for Paje files");
        }
        RunBuilder builder = new RunBuilder();
        boolean opened = false;
        try {
            Run run =
                    switch (kind) {
                        case JETON -> readJeton(path, builder, progress);
                        case PAJE -> PajeReader.read(path, options, builder, progress);
                        case STARVZ -> StarVzReader.read(path, options, builder, progress);
                    };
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

    /** Jeton's reader has the words for a file that is missing, or too short to tell. */
    private static TraceKind kindOf(Path path) throws IOException {
        Optional<TraceKind> kind = TraceKind.of(path);
        if (kind.isEmpty() && Files.isDirectory(path)) {
            throw new TraceException(
                    path,
                    Files.exists(path.resolve("manifest")) || Files.exists(path.resolve("lock"))
                            ? "this folder holds checkpoints, not a trace; --trace records one"
                            : "a folder is a trace only if it has StarVZ's " + TraceKind.STATES + " or its .gz");
        }
        if (kind.isEmpty() && Files.isRegularFile(path) && Files.size(path) >= TraceFormat.MAGIC.length()) {
            throw new TraceException(
                    path,
                    "this is not a Jeton trace, a Paje file (which begins with an EventDef) or StarVZ's table of states"
                            + " (with the columns ResourceId and JobId); `jeton run --trace FILE` writes a trace");
        }
        return kind.orElse(TraceKind.JETON);
    }

    private static Run readJeton(Path path, RunBuilder builder, WorkProgress progress) throws IOException {
        Trace trace = Trace.open(path, progress.part(0, INDEXING).asProgress());
        try {
            return JetonReader.read(trace, builder, progress.part(INDEXING, 1));
        } catch (RuntimeException e) {
            trace.close();
            throw e;
        }
    }
}
