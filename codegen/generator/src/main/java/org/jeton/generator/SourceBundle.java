package org.jeton.generator;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jeton.runtime.state.BinaryText;

/**
 * The files that a net names, as a trace has them: its source code, and the checksums of all else, which may be large or
 * secret. {@link RecordedNet} reads it.
 */
final class SourceBundle {
    // The beginnings of the names of files.
    static final String SOURCES = "sources/";
    static final String KERNELS = "kernels/";
    static final String LIBRARIES = "libraries/";

    /** Past this, source code too is known by its checksum. */
    private static final long MOST_BYTES = 8 << 20;

    private SourceBundle() {}

    static Optional<byte[]> pack(NetInputs inputs, NetFile file) throws IOException {
        SortedMap<String, Path> files = new TreeMap<>();
        inputs.files(file).forEach((name, path) -> files.put(SOURCES + name, path));
        inputs.kernels().forEach(name -> files.put(KERNELS + name, file.resolve(name)));
        inputs.headers().stream()
                .filter(name -> Files.isRegularFile(file.resolve(name)))
                .forEach(name -> files.put(KERNELS + name, file.resolve(name)));
        List<Libraries.Jar> jars = Libraries.of(inputs.libraries(), file);
        jars.forEach(jar -> files.put(LIBRARIES + jar.name(), jar.path()));
        if (files.isEmpty() && inputs.folders().isEmpty()) {
            return Optional.empty();
        }
        SortedMap<String, Path> code = new TreeMap<>(files);
        code.keySet().removeIf(name -> !isCode(name));
        if (code.values().stream().mapToLong(path -> path.toFile().length()).sum() > MOST_BYTES) {
            code.clear();
        }
        files.keySet().removeAll(code.keySet());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        BinaryText.writeAll(out, inputs.folders());
        BinaryText.writeAll(out, jars.stream().map(Libraries.Jar::name).toList());
        BinaryText.writeAll(out, code.keySet());
        for (Path path : code.values()) {
            BinaryText.writeBytes(out, Files.readAllBytes(path));
        }
        BinaryText.writeAll(out, files.keySet());
        for (Path path : files.values()) {
            BinaryText.write(out, Fingerprints.secure(path));
        }
        return Optional.of(bytes.toByteArray());
    }

    static boolean isCode(String name) {
        return name.startsWith(KERNELS) || (name.startsWith(SOURCES) && name.endsWith(".java"));
    }
}
