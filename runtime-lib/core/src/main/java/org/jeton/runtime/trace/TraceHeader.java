package org.jeton.runtime.trace;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.state.BinaryText;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.state.UsedFile;

/**
 * What was run. With it a trace can be shown on a machine that has nothing else of the net.
 *
 * @param path where the net's file was
 * @param startedAt milliseconds since 1970
 * @param hosts each rank's host
 * @param outline with the labels that were in effect
 * @param inputs the net's other files, as the generator packed them; may be empty
 * @param libraries the net's jars, and after them a built program's own
 */
@SuppressWarnings("ArrayRecordComponent")
public record TraceHeader(
        String netName,
        String fileName,
        String path,
        String text,
        String backEnd,
        long startedAt,
        List<String> hosts,
        int workers,
        Outline outline,
        byte[] inputs,
        List<Library> libraries,
        List<UsedFile> used) {
    /** One of the net's jars; {@code content} is empty, but in a trace of version 1 or 2. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Library(String path, byte[] content) {}

    public int ranks() {
        return hosts.size();
    }

    public byte[] toBytes() {
        return BinaryText.bytesOf(out -> {
            for (String field : List.of(netName, fileName, path, text, backEnd)) {
                BinaryText.write(out, field);
            }
            out.writeLong(startedAt);
            BinaryText.writeAll(out, hosts);
            out.writeInt(workers);
            outline.write(out);
            BinaryText.writeBytes(out, inputs);
            out.writeInt(libraries.size());
            for (Library library : libraries) {
                BinaryText.write(out, library.path);
                BinaryText.writeBytes(out, library.content);
            }
            UsedFile.writeAll(out, used);
        });
    }

    public static TraceHeader read(DataInputStream in) throws IOException {
        return new TraceHeader(
                BinaryText.read(in),
                BinaryText.read(in),
                BinaryText.read(in),
                BinaryText.read(in),
                BinaryText.read(in),
                in.readLong(),
                BinaryText.readAll(in),
                in.readInt(),
                Outline.read(in),
                BinaryText.readBytes(in),
                readLibraries(in),
                // Versions 1 and 2 end here.
                in.available() == 0 ? List.of() : UsedFile.readAll(in));
    }

    private static List<Library> readLibraries(DataInputStream in) throws IOException {
        List<Library> libraries = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            libraries.add(new Library(BinaryText.read(in), BinaryText.readBytes(in)));
        }
        return List.copyOf(libraries);
    }
}
