package org.jeton.tracelog.export;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.Units;
import org.jeton.tracelog.run.WorkProgress;

/** Writes a run in another tool's format. */
public final class Export {
    private Export() {}

    /** The columns that an {@link ExportChoice} can leave out: those that Jeton adds, and then the named values. */
    public static List<String> columns(Run run) {
        return Stream.concat(
                        Arrays.stream(CsvTable.values()).flatMap(table -> table.extras().stream()),
                        Stream.concat(run.values().keySet().stream(), TokenTables.valueNames(run).stream()))
                .distinct()
                .toList();
    }

    /**
     * Writes a folder for {@link Format#CSV}, and else a file. It replaces an earlier export, but no other file. If it
     * fails, what was there stays.
     *
     * @throws java.io.InterruptedIOException if it is cancelled
     */
    public static void write(Run run, Format format, ExportChoice choice, Path path, WorkProgress progress)
            throws IOException {
        if (Files.exists(path)
                && Files.exists(run.facts().path())
                && Files.isSameFile(path, run.facts().path())) {
            throw refusal(path, "this is the trace itself");
        }
        ExportFilter filter = new ExportFilter(run, choice);
        try {
            if (format == Format.CSV) {
                CsvFolder.write(run, filter, path, progress);
                return;
            }
            requireReplaceable(path, PajeWriter.OPENING, PerfettoWriter.OPENING);
            AtomicFiles.write(path, bytes -> {
                Writer out = new BufferedWriter(new OutputStreamWriter(bytes, StandardCharsets.UTF_8), 1 << 16);
                OrderedEvents.play(
                        run,
                        filter,
                        format == Format.PAJE ? new PajeWriter(run, filter, out) : new PerfettoWriter(run, filter, out),
                        progress);
                out.flush();
            });
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** A sentence if a choice leaves nothing of a run's firings and packets. */
    public static Optional<String> emptiness(Run run, ExportChoice choice) {
        ExportFilter filter = new ExportFilter(run, choice);
        boolean empty = IntStream.range(0, run.firings().count()).noneMatch(filter::firing)
                && IntStream.range(0, run.packets().count()).noneMatch(filter::packet);
        return Optional.of(
                        "The export has no firing and no packet: none is among the chosen parts and times, of a run of "
                                + Units.time((double) run.makespan()) + ".")
                .filter(_ -> empty);
    }

    /** Passes a file that is missing, is empty, or begins in one of these ways. */
    static void requireReplaceable(Path file, String... openings) throws IOException {
        if (!Files.exists(file)) {
            return;
        }
        if (!Files.isRegularFile(file)) {
            throw refusal(file, Files.isDirectory(file) ? "a folder is in the way" : "this is not a plain file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(256), StandardCharsets.UTF_8);
            if (!start.isEmpty() && Arrays.stream(openings).noneMatch(start::startsWith)) {
                throw refusal(file, "a file that is not an earlier export is in the way");
            }
        }
    }

    static FileSystemException refusal(Path path, String cause) {
        return new FileSystemException(path.toString(), null, cause + "; export to another path");
    }
}
