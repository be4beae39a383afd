package org.jeton.generator;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jeton.language.model.LibraryName;
import org.jeton.resolver.ModuleFiles;
import org.jeton.resolver.Resolution;
import org.jeton.resolver.ResolvedNet;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.runtime.state.BinaryText;
import org.jeton.runtime.trace.TraceHeader;
import org.jspecify.annotations.Nullable;

/** The net of a trace, with its files: those of its {@link SourceBundle}, and those that are still as and where they were. */
public final class RecordedNet {
    /** A file that is not as it was in the run; {@code needed} if it is code, or the run has read it as a resource. */
    public record Change(Path file, boolean missing, boolean needed) {
        @Override
        public String toString() {
            return file + (missing ? " is missing" : " differs from the file of the recorded run");
        }
    }

    private final TraceHeader header;
    private final Path path;
    private final Set<String> resourcesRead;
    private final Map<String, Path> moved = new HashMap<>();
    private final List<Libraries.Jar> jars = new ArrayList<>();
    private final List<Change> changes = new ArrayList<>();
    private List<String> folders = List.of();
    private List<String> libraries = List.of();

    /**
     * Writes the files to a folder of their own inside the given one.
     *
     * @param resourcesRead the resources that the run has asked for
     */
    public RecordedNet(TraceHeader header, Set<String> resourcesRead, Path parent) throws IOException {
        this.header = header;
        this.resourcesRead = resourcesRead;
        path = Path.of(header.path());
        if (header.inputs().length == 0) {
            return;
        }
        DataInputStream in = BinaryText.reading(header.inputs());
        folders = BinaryText.readAll(in);
        libraries = BinaryText.readAll(in);
        Map<String, byte[]> held = new LinkedHashMap<>();
        for (String name : BinaryText.readAll(in)) {
            held.put(name, BinaryText.readBytes(in));
        }
        try (FileSystem built = builtJar()) {
            Map<String, Path> found = new LinkedHashMap<>();
            // Versions 1 and 2 end here.
            for (String name : in.available() == 0 ? List.<String>of() : BinaryText.readAll(in)) {
                find(name, BinaryText.read(in), built, found);
            }
            write(held, found, parent);
        }
    }

    public NetFile file() {
        return new NetFile(path, header.text(), moved, ModuleFiles.beside(path).with(header.used()), jars);
    }

    public List<Change> changes() {
        return changes;
    }

    /** Whether a net has the text and the files of a recorded one. */
    public static boolean isSame(TraceHeader header, NetFile other) throws IOException {
        if (!other.text().equals(header.text())
                || (header.inputs().length == 0 && header.used().isEmpty())) {
            return other.text().equals(header.text());
        }
        ResolvedNet net = Resolution.of(other.text(), other.modules()).net().orElse(null);
        if (net == null
                || !net.used().equals(header.used())
                || !NetInputs.missing(net, other).isEmpty()) {
            return false;
        }
        NetInputs inputs = NetInputs.of(net).with(new NetKernels(net, other, other.source(net.used())).headers());
        return Arrays.equals(SourceBundle.pack(inputs, other).orElse(new byte[0]), header.inputs());
    }

    /** The jar in which a built program has its resources, if it was one and that is still there. */
    private @Nullable FileSystem builtJar() throws IOException {
        if (header.libraries().size() <= libraries.size()) {
            return null;
        }
        Path jar = Path.of(header.libraries().getLast().path());
        return Files.isRegularFile(jar) ? FileSystems.newFileSystem(jar) : null;
    }

    private void find(String name, String checksum, @Nullable FileSystem built, Map<String, Path> found)
            throws IOException {
        String own = name.substring(name.indexOf('/') + 1);
        List<Path> candidates = new ArrayList<>();
        if (name.startsWith(SourceBundle.SOURCES)) {
            // Of equally named resources, the last folder's counts.
            folders.reversed()
                    .forEach(
                            folder -> candidates.add(path.resolveSibling(folder).resolve(own)));
            if (built != null) {
                candidates.add(built.getPath(own));
            }
        } else {
            int library = name.startsWith(SourceBundle.LIBRARIES) ? libraries.indexOf(own) : -1;
            boolean known = library >= 0 && library < header.libraries().size();
            candidates.add(known ? Path.of(header.libraries().get(library).path()) : path.resolveSibling(own));
            if (own.startsWith(Libraries.MAVEN) && !Files.isRegularFile(candidates.getFirst())) {
                candidates.addAll(fetched(own));
            }
        }
        List<Path> present = candidates.stream().filter(Files::isRegularFile).toList();
        for (Path candidate : present) {
            if (Fingerprints.secure(candidate).equals(checksum)) {
                found.put(name, candidate);
                return;
            }
        }
        Path where =
                present.isEmpty() ? candidates.isEmpty() ? Path.of(own) : candidates.getFirst() : present.getFirst();
        boolean needed =
                !name.startsWith(SourceBundle.SOURCES) || SourceBundle.isCode(name) || resourcesRead.contains(own);
        // The trace has the net's text, so that file may change.
        if (needed || !where.normalize().equals(path.normalize())) {
            changes.add(new Change(where.normalize(), present.isEmpty(), needed));
        }
    }

    /** Where this machine has a jar that the run had from Maven. */
    private List<Path> fetched(String name) {
        NetFile net = new NetFile(path, header.text()).using(header.used());
        List<String> coordinates = Resolution.of(net.text(), net.modules()).net().stream()
                .flatMap(resolved -> NetInputs.of(resolved).libraries().stream())
                .filter(LibraryName::isCoordinate)
                .toList();
        return Libraries.of(coordinates, net).stream()
                .filter(jar -> jar.name().equals(name))
                .map(Libraries.Jar::path)
                .toList();
    }

    private void write(Map<String, byte[]> held, Map<String, Path> found, Path parent) throws IOException {
        List<byte[]> content = new ArrayList<>(List.of(header.inputs()));
        header.libraries().forEach(library -> content.add(library.content()));
        found.keySet().forEach(name -> content.add(name.getBytes(StandardCharsets.UTF_8)));
        Path folder =
                parent.resolve(ProgramCache.digest(content)).toAbsolutePath().normalize();
        for (String name : folders) {
            moved.put(name, Files.createDirectories(folder.resolve(moved.isEmpty() ? SourceBundle.SOURCES : "empty")));
        }
        for (int i = 0; i < Math.min(libraries.size(), header.libraries().size()); i++) {
            TraceHeader.Library library = header.libraries().get(i);
            jars.add(new Libraries.Jar(
                    libraries.get(i),
                    library.content().length == 0
                            ? found.getOrDefault(SourceBundle.LIBRARIES + libraries.get(i), Path.of(library.path()))
                            : keep(folder.resolve(i + ".jar"), out -> out.write(library.content()))));
        }
        for (Map.Entry<String, byte[]> file : held.entrySet()) {
            keep(placeFor(file.getKey(), folder), out -> out.write(file.getValue()));
        }
        for (Map.Entry<String, Path> file : found.entrySet()) {
            if (!file.getKey().startsWith(SourceBundle.LIBRARIES)) {
                keep(placeFor(file.getKey(), folder), out -> Files.copy(file.getValue(), out));
            }
        }
    }

    private Path placeFor(String name, Path folder) throws IOException {
        boolean kernel = name.startsWith(SourceBundle.KERNELS);
        Path place = folder.resolve(kernel ? moved.size() + ".cl" : name).normalize();
        if (!place.startsWith(folder)) {
            throw new IOException("the trace holds a file with the unsafe name " + name);
        }
        if (kernel) {
            moved.put(name.substring(SourceBundle.KERNELS.length()), place);
        }
        return place;
    }

    private static Path keep(Path file, AtomicFiles.Content content) throws IOException {
        if (!Files.exists(file)) {
            AtomicFiles.write(file, content);
        }
        return file;
    }
}
