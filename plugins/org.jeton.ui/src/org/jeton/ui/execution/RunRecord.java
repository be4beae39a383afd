package org.jeton.ui.execution;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILog;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.runtime.file.FileException;
import org.jeton.ui.Folders;

/**
 * What is kept of a run that the IDE has started.
 *
 * @param started in milliseconds since 1970, which also names its file
 * @param options the words after the net on its command line
 * @param state how it has ended
 * @param trace where it was to be traced; or empty
 * @param traced when that file was last changed as the run left it, in milliseconds; 0 if it left none
 */
public record RunRecord(
        long started,
        Path net,
        List<String> options,
        String state,
        long nanos,
        String trace,
        long traced,
        String output) {
    private static final int VERSION = 1;
    private static final String SUFFIX = ".properties";

    static Path folder() {
        return Folders.data().resolve("executions");
    }

    /** The newest first. Files that are damaged, or of a later release, are passed over and left alone. */
    static List<RunRecord> readAll() {
        return Stream.of(Objects.requireNonNullElse(folder().toFile().listFiles(), new File[0]))
                .filter(file -> file.getName().endsWith(SUFFIX))
                .flatMap(file -> read(file.toPath()).stream())
                .sorted(Comparator.comparingLong(RunRecord::started).reversed())
                .toList();
    }

    private static Optional<RunRecord> read(Path file) {
        var all = new Properties();
        try (var in = Files.newBufferedReader(file)) {
            all.load(in);
            return Optional.of(new RunRecord(
                            Long.parseLong(all.getProperty("started", "")),
                            Path.of(all.getProperty("net", "")),
                            IntStream.iterate(0, i -> all.containsKey("option." + i), i -> i + 1)
                                    .mapToObj(i -> all.getProperty("option." + i, ""))
                                    .toList(),
                            all.getProperty("state", ""),
                            Long.parseLong(all.getProperty("nanos", "")),
                            all.getProperty("trace", ""),
                            Long.parseLong(all.getProperty("traced", "")),
                            all.getProperty("output", "")))
                    .filter(_ -> all.getProperty("version", "").equals(String.valueOf(VERSION)));
        } catch (IOException | IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    void write() {
        var all = new Properties();
        Map.of(
                        "version", VERSION, "started", started, "net", net, "state", state, "nanos", nanos, "trace",
                        trace, "traced", traced, "output", output)
                .forEach((key, value) -> all.setProperty(key, value.toString()));
        IntStream.range(0, options.size()).forEach(i -> all.setProperty("option." + i, options.get(i)));
        try {
            var text = new StringWriter();
            all.store(text, null);
            Files.createDirectories(folder());
            AtomicFiles.write(file(), text.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException | FileException e) {
            ILog.get().warn("Cannot keep the record of a run", e);
        }
    }

    void delete() {
        var _ = file().toFile().delete();
    }

    private Path file() {
        return folder().resolve(started + SUFFIX);
    }

    RunRecord ended(RunConsole.Exit exit) {
        long changed = trace.isEmpty() ? 0 : new File(trace).lastModified();
        // The clock that stamps files lags a little.
        return new RunRecord(
                started,
                net,
                options,
                exit.verdict(),
                exit.nanos(),
                trace,
                changed >= started - 20 ? changed : 0,
                exit.output());
    }
}
