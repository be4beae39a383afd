package org.jeton.tracelog.load;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jeton.runtime.trace.TraceFormat;

/** The kinds of trace, which are told apart by content. */
enum TraceKind {
    JETON,
    PAJE,
    STARVZ;

    static final String STATES = "paje.worker_state.csv";

    /** How much of a text may be comments before the first definition. */
    private static final int OPENING = 1 << 16;

    static Optional<TraceKind> of(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            return table(path, STATES).map(_ -> STARVZ);
        }
        if (!Files.isRegularFile(path)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(path)) {
            byte[] start = in.readNBytes(TraceFormat.MAGIC.length());
            if (new String(start, StandardCharsets.US_ASCII).equals(TraceFormat.MAGIC)) {
                return Optional.of(JETON);
            }
        }
        String first = LineReader.opening(path, OPENING)
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#") && !line.startsWith("sep="))
                .findFirst()
                .orElse("");
        if (first.startsWith("%") && first.substring(1).strip().startsWith("EventDef")) {
            return Optional.of(PAJE);
        }
        return first.contains("ResourceId") && first.contains("JobId") ? Optional.of(STARVZ) : Optional.empty();
    }

    /** One of StarVZ's tables, plain or compressed. */
    static Optional<Path> table(Path folder, String name) {
        return Optional.of(folder.resolve(name))
                .filter(Files::isRegularFile)
                .or(() -> Optional.of(folder.resolve(name + ".gz")).filter(Files::isRegularFile));
    }
}
