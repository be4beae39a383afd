package org.jeton.generator;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jeton.language.model.Net;
import org.jeton.runtime.state.Texts;

/**
 * The files that a net names, as a trace has them: its source code, and the checksums of all else, which may be large or
 * secret. {@link RecordedNet} reads it.
 */
final class Bundle {
    // The beginnings of the names of files.
    static final String SOURCES = "sources/";
    static final String KERNELS = "kernels/";
    static final String LIBRARIES = "libraries/";

    /** Past this, source code too is known by its checksum. */
    private static final long MOST_BYTES = 8 << 20;

    private Bundle() {}

    static Optional<byte[]> pack(Net net, NetFile file) throws IOException {
        Inputs inputs = Inputs.of(net);
        SortedMap<String, Path> files = new TreeMap<>();
        inputs.files(file).forEach((name, path) -> files.put(SOURCES + name, path));
        inputs.kernels().forEach(name -> files.put(KERNELS + name, file.resolve(name)));
        inputs.libraries().forEach(name -> files.put(LIBRARIES + name, file.resolve(name)));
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
        Texts.writeAll(out, inputs.folders());
        Texts.writeAll(out, inputs.libraries());
        Texts.writeAll(out, code.keySet());
        for (Path path : code.values()) {
            Texts.writeBytes(out, Files.readAllBytes(path));
        }
        Texts.writeAll(out, files.keySet());
        for (Path path : files.values()) {
            Texts.write(out, Fingerprints.secure(path));
        }
        return Optional.of(bytes.toByteArray());
    }

    static boolean isCode(String name) {
        return name.startsWith(KERNELS) || (name.startsWith(SOURCES) && name.endsWith(".java"));
    }
}
