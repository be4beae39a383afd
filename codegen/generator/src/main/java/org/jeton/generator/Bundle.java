package org.jeton.generator;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jeton.language.model.Net;
import org.jeton.language.model.Statement;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.runtime.state.Texts;
import org.jeton.runtime.trace.TraceHeader;

/**
 * The files that a net names, packed so that a trace can take them along and the net can be compiled from it alone.
 * A pack holds the names of the sources folders and the libraries as the net writes them, and then files by name.
 */
public final class Bundle {
    /** Past this a pack is empty, and the files are looked for where they were. */
    private static final long MOST_BYTES = 8 << 20;

    private static final String SOURCES = "sources/";
    private static final String KERNELS = "kernels/";

    private Bundle() {}

    static Optional<byte[]> pack(Net net, NetFile file) throws IOException {
        Inputs inputs = Inputs.of(net);
        SortedMap<String, Path> files = new TreeMap<>();
        inputs.files(file).forEach((name, path) -> files.put(SOURCES + name, path));
        net.statements(Statement.KernelFile.class)
                .forEach(line -> files.put(
                        KERNELS + line.file().value(), file.resolve(line.file().value())));
        if (files.isEmpty() && inputs.folders().isEmpty() && inputs.libraries().isEmpty()) {
            return Optional.empty();
        }
        boolean fits = files.values().stream()
                        .mapToLong(path -> path.toFile().length())
                        .sum()
                <= MOST_BYTES;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        Texts.writeAll(out, fits ? inputs.folders() : List.of());
        Texts.writeAll(out, inputs.libraries());
        Texts.writeAll(out, fits ? files.keySet() : List.of());
        for (Path path : fits ? files.values() : List.<Path>of()) {
            Texts.writeBytes(out, Files.readAllBytes(path));
        }
        return Optional.of(bytes.toByteArray());
    }

    /** The net of a trace, with its files written to a folder of their own inside the given one. */
    public static NetFile unpack(TraceHeader header, Path parent) throws IOException {
        Map<String, Path> moved = new HashMap<>();
        if (header.inputs().length > 0) {
            Path folder = parent.resolve(ProgramCache.digest(Stream.concat(
                                    Stream.of(header.inputs()),
                                    header.libraries().stream().map(TraceHeader.Library::content))
                            .toList()))
                    .toAbsolutePath()
                    .normalize();
            DataInputStream in = Texts.reading(header.inputs());
            for (String name : Texts.readAll(in)) {
                moved.put(name, Files.createDirectories(folder.resolve(moved.isEmpty() ? SOURCES : "empty")));
            }
            List<String> libraries = Texts.readAll(in);
            for (int i = 0; i < Math.min(libraries.size(), header.libraries().size()); i++) {
                TraceHeader.Library library = header.libraries().get(i);
                moved.put(
                        libraries.get(i),
                        library.content().length == 0
                                ? Path.of(library.path())
                                : keep(folder.resolve(i + ".jar"), library.content()));
            }
            for (String name : Texts.readAll(in)) {
                boolean kernel = name.startsWith(KERNELS);
                Path path = folder.resolve(kernel ? moved.size() + ".cl" : name).normalize();
                if (!path.startsWith(folder)) {
                    throw new IOException("the trace holds a file with the unsafe name " + name);
                }
                keep(path, Texts.readBytes(in));
                if (kernel) {
                    moved.put(name.substring(KERNELS.length()), path);
                }
            }
        }
        return new NetFile(Path.of(header.path()), header.text(), moved);
    }

    private static Path keep(Path file, byte[] content) throws IOException {
        if (!Files.exists(file)) {
            AtomicFiles.write(file, content);
        }
        return file;
    }
}
