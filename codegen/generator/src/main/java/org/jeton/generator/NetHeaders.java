package org.jeton.generator;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jeton.generator.kernel.HeaderFiles;
import org.jeton.runtime.file.TextFile;
import org.jeton.runtime.program.KernelSource;

/** The headers of a net's kernels, on the disk or from a trace. */
final class NetHeaders implements HeaderFiles {
    private final NetFile file;
    private final Set<String> sought = new LinkedHashSet<>();
    private final Map<String, KernelSource> read = new HashMap<>();

    NetHeaders(NetFile file) {
        this.file = file;
    }

    @Override
    public Optional<KernelSource> find(String name, String includer, List<String> folders) {
        List<String> candidates = new ArrayList<>(List.of(beside(includer, name)));
        folders.forEach(folder -> candidates.add(beside(folder + "/_", name)));
        candidates.add(beside("", name));
        // A trace's copy outranks whatever has turned up on the disk since.
        List<String> recorded =
                candidates.stream().filter(file.moved()::containsKey).toList();
        for (String candidate : recorded.isEmpty() ? candidates : recorded) {
            try {
                Path path = file.resolve(candidate);
                sought.add(candidate);
                if (Files.isRegularFile(path)) {
                    return Optional.of(read.computeIfAbsent(
                            candidate,
                            _ -> new KernelSource(
                                    candidate, 1, TextFile.readOrRefuse(path).text())));
                }
            } catch (InvalidPathException _) {
                return Optional.empty();
            }
        }
        return Optional.empty();
    }

    /** Every path that was tried, since a header that turns up at one changes the program too. */
    List<String> sought() {
        return List.copyOf(sought);
    }

    /** A path that a file gives, as one from the net's folder. Kernels from Windows may have backslashes in it. */
    static String beside(String file, String path) {
        try {
            return Path.of(file)
                    .resolveSibling(path.replace('\\', '/'))
                    .normalize()
                    .toString()
                    .replace(File.separatorChar, '/')
                    .replaceFirst("^$", ".");
        } catch (InvalidPathException _) {
            return path;
        }
    }
}
