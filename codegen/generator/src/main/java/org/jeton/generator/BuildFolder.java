package org.jeton.generator;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.runtime.Context;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.jvm.CommandLine;
import org.jeton.runtime.jvm.Jars;
import org.jeton.runtime.jvm.JavaCommand;
import org.jeton.runtime.program.BuiltFolder;
import org.jeton.runtime.program.KernelSource;
import org.jeton.runtime.state.UsedFile;

/** A program as a folder that runs anywhere: {@code run} and {@code run.cmd}, the jars under {@code lib}, the sources under {@code src}. */
public final class BuildFolder {
    /** Lists what a build wrote, so that the next can replace that and nothing else. */
    public static final String MANIFEST = ".jeton-build";

    private static final String HEADER = "Jeton build folder, version 1";

    private BuildFolder() {}

    /**
     * Writes the folder.
     *
     * @param forWatching a class from each jar that the launcher needs to trace and show the run; the jar is named for its package
     * @throws FileException if that would replace a file that no build wrote
     */
    public static void write(NetFile file, CompiledNet net, Path folder, List<Class<?>> forWatching)
            throws IOException {
        SortedMap<String, byte[]> files = contents(file, net, forWatching);
        Path manifest = folder.resolve(MANIFEST);
        Set<String> before = new TreeSet<>(Files.isRegularFile(manifest) ? Files.readAllLines(manifest) : List.of());
        before.remove(HEADER);
        for (String name : files.keySet()) {
            if (Files.exists(folder.resolve(name)) && !before.contains(name)) {
                throw new FileException(
                        folder.resolve(name)
                                + ": error: this file is not from an earlier build, and would be replaced; choose another folder");
            }
        }
        for (String sources : net.inputs().folders()) {
            if (file.resolve(sources)
                    .toAbsolutePath()
                    .normalize()
                    .equals(folder.toAbsolutePath().normalize())) {
                throw new FileException(
                        folder + ": error: this is one of the net's sources folders; choose another folder");
            }
        }
        writeManifest(manifest, Stream.concat(before.stream(), files.keySet().stream()));
        for (Map.Entry<String, byte[]> entry : files.entrySet()) {
            AtomicFiles.write(folder.resolve(entry.getKey()), entry.getValue());
        }
        if (!folder.resolve("run").toFile().setExecutable(true, false)) {
            throw new FileException(folder.resolve("run") + ": error: cannot make this file executable");
        }
        for (String stale : before) {
            if (!files.containsKey(stale) && stale.matches("(lib|src)/.+") && !stale.contains("..")) {
                Files.deleteIfExists(folder.resolve(stale));
            }
        }
        writeManifest(manifest, files.keySet().stream());
    }

    private static void writeManifest(Path manifest, Stream<String> names) throws IOException {
        AtomicFiles.write(
                manifest,
                names.distinct()
                        .collect(Collectors.joining("\n", HEADER + "\n", "\n"))
                        .getBytes(StandardCharsets.UTF_8));
    }

    private static SortedMap<String, byte[]> contents(NetFile file, CompiledNet net, List<Class<?>> forWatching)
            throws IOException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        for (Map.Entry<String, Path> source : net.inputs().files(file).entrySet()) {
            if (source.getKey().endsWith(".java")) {
                files.put("src/" + source.getKey(), Files.readAllBytes(source.getValue()));
            }
        }
        files.put("src/" + net.description().className() + ".java", net.java().getBytes(StandardCharsets.UTF_8));
        net.forKernels()
                .forEach(source -> files.put(
                        "src/" + source.getName(), source.getCharContent(true).getBytes(StandardCharsets.UTF_8)));
        files.put("src/" + file.fileName(), file.text().getBytes(StandardCharsets.UTF_8));
        for (UsedFile used : net.description().used()) {
            files.put(inSources(used.name()), used.text().getBytes(StandardCharsets.UTF_8));
        }
        for (KernelSource piece : net.description().kernels()) {
            if (!piece.file().isEmpty()) {
                files.putIfAbsent(inSources(piece.file()), piece.text().getBytes(StandardCharsets.UTF_8));
            }
        }
        List<String> classPath = new ArrayList<>(List.of("lib/program.jar"));
        files.put(classPath.getFirst(), net.jar());
        for (Path library : net.inputs().jars(file)) {
            // The names go into a shell script, so only plain characters stay.
            classPath.add("lib/" + classPath.size() + "-"
                    + String.valueOf(library.getFileName()).replaceAll("[^\\w.-]", "_"));
            files.put(classPath.getLast(), Files.readAllBytes(library));
        }
        List<String> own = new ArrayList<>(List.of("lib/jeton-runtime.jar"));
        // An embedding program names this one jar, so the OpenCL part goes inside it.
        files.put(own.getFirst(), jarOf(net.usesDevices() ? Installation.runtime() : List.of(Jars.of(Context.class))));
        for (Class<?> part : forWatching) {
            own.add("lib/jeton-" + part.getPackageName().replaceFirst(".*\\.", "") + ".jar");
            files.put(own.getLast(), jarOf(List.of(Jars.of(part))));
        }
        files.put(BuiltFolder.BUILDER, CommandLine.launcher().getBytes(StandardCharsets.UTF_8));
        String script = resource("run.sh")
                .replace("@JAVA@", resource("java.sh"))
                .replace("@JETON@", inScript(own))
                .replace("@PROGRAM@", inScript(classPath))
                .replace("@BUILT_WITH@", "'" + System.getProperty("java.home").replace("'", "'\\''") + "'");
        files.put("run", script.getBytes(StandardCharsets.UTF_8));
        String batch = resource("run.cmd")
                .replace("@FLAGS@", String.join(" ", JavaCommand.COMMON) + " " + String.join(" ", JavaCommand.FOR_NETS))
                .replace("@JETON@", inBatch(own))
                .replace("@PROGRAM@", inBatch(classPath));
        files.put("run.cmd", batch.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_8));
        return files;
    }

    private static String inSources(String pathFromNet) {
        return "src/" + pathFromNet.replaceAll("(^|(?<=/))\\.\\./|:|^/", "_").replaceAll("(^|(?<=/))\\./+", "");
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(BuildFolder.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static String inScript(List<String> jars) {
        return jars.stream().map("$here/"::concat).collect(Collectors.joining(":"));
    }

    private static String inBatch(List<String> jars) {
        return jars.stream().map(jar -> "%~dp0" + jar.replace('/', '\\')).collect(Collectors.joining(";"));
    }

    /** One jar with the content of some jars or, in a development build, folders of classes. */
    private static byte[] jarOf(List<Path> parts) throws IOException {
        SortedMap<String, byte[]> entries = new TreeMap<>();
        for (Path part : parts) {
            try (FileSystem jar = Files.isDirectory(part) ? null : FileSystems.newFileSystem(part)) {
                Path root = jar == null ? part : jar.getPath("/");
                try (Stream<Path> paths = Files.walk(root)) {
                    for (Path path : paths.filter(Files::isRegularFile).toList()) {
                        entries.putIfAbsent(
                                root.relativize(path).toString().replace(File.separatorChar, '/'),
                                Files.readAllBytes(path));
                    }
                }
            }
        }
        return CompiledNet.jarOf(entries);
    }
}
