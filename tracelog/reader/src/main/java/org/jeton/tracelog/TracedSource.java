package org.jeton.tracelog;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jeton.runtime.state.BinaryText;
import org.jeton.runtime.state.UsedFile;
import org.jeton.runtime.trace.TraceHeader;

/**
 * A file of source code as a trace has it.
 *
 * @param path where it was when the run started
 */
public record TracedSource(String path, String text) {
    private static final String HELPERS = "sources/";

    /** The net, a file of modules or a helper, by its name in a {@link CodeFrame}. */
    public static Optional<TracedSource> find(TraceHeader header, String file) {
        String folder = header.path().replaceFirst("[^/\\\\]*$", "");
        if (file.equals(header.fileName())) {
            return Optional.of(new TracedSource(header.path(), header.text()));
        }
        return header.used().stream()
                .filter(used -> file.equals(UsedFile.shownName(used.name(), header.fileName())))
                .map(used -> new TracedSource(folder + used.name(), used.text()))
                .findFirst()
                .or(() -> helper(header.inputs(), folder, file));
    }

    private static Optional<TracedSource> helper(byte[] inputs, String folder, String file) {
        try (DataInputStream in = BinaryText.reading(inputs)) {
            // The folders and the jars come first.
            BinaryText.readAll(in);
            BinaryText.readAll(in);
            for (String name : BinaryText.readAll(in)) {
                byte[] content = BinaryText.readBytes(in);
                if (name.startsWith(HELPERS) && name.endsWith("/" + file)) {
                    return Optional.of(new TracedSource(
                            folder + name.substring(HELPERS.length()), new String(content, StandardCharsets.UTF_8)));
                }
            }
            return Optional.empty();
        } catch (IOException _) {
            // The net has no other files.
            return Optional.empty();
        }
    }
}
