package org.jeton.generator;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.program.Program;

/**
 * Compiled programs by what they were made from. A lookup must not parse the net, so it takes two steps: the net's text
 * leads to the list of its folders and jars, and with their content to the program.
 */
public final class ProgramCache {
    private static final int MOST_FILES = 600;

    private final Path folder;
    private final NetFile file;
    private final String netKey;

    public ProgramCache(Path folder, NetFile file) throws IOException {
        this.folder = folder;
        this.file = file;
        netKey = digest(List.of(
                Installation.identity().getBytes(StandardCharsets.UTF_8),
                file.fileName().getBytes(StandardCharsets.UTF_8),
                file.text().getBytes(StandardCharsets.UTF_8)));
    }

    /** A name for some content. */
    static String digest(List<byte[]> parts) {
        MessageDigest digest = Fingerprints.sha256();
        for (byte[] part : parts) {
            update(digest, part);
        }
        return HexFormat.of().formatHex(digest.digest(), 0, 20);
    }

    /** The folder that holds all of Jeton's caches. */
    public static Path home() {
        String chosen = System.getenv("JETON_CACHE");
        if (chosen != null && !chosen.isEmpty()) {
            return Path.of(chosen);
        }
        String caches = System.getenv("XDG_CACHE_HOME");
        String home = Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
        return caches == null || caches.isEmpty() ? Path.of(home, ".cache", "jeton") : Path.of(caches, "jeton");
    }

    /** The cached program; anything missing or damaged is a miss. */
    public Optional<Program> find() {
        try {
            String[] list = Files.readString(folder.resolve(netKey + ".inputs")).split("\0", -1);
            NetInputs inputs = new NetInputs(
                    marked(list, "S"), marked(list, "L"), marked(list, "K"), marked(list, "M"), marked(list, "H"));
            Path jar = jarFor(contentOf(inputs, file));
            requireSound(jar);
            Program program = load(jar, inputs);
            FileTime now = FileTime.fromMillis(System.currentTimeMillis());
            Files.setLastModifiedTime(folder.resolve(netKey + ".inputs"), now);
            Files.setLastModifiedTime(jar, now);
            return Optional.of(program);
        } catch (IOException | IllegalArgumentException | FileException | LinkageError _) {
            return Optional.empty();
        }
    }

    private static List<String> marked(String[] list, String letter) {
        List<String> names = new ArrayList<>();
        for (String entry : list) {
            if (entry.startsWith(letter)) {
                names.add(entry.substring(1));
            }
        }
        return names;
    }

    /** A class loader would not look at the checksums, and would meet the damage only in the midst of a run. */
    private static void requireSound(Path jar) throws IOException {
        try (ZipInputStream entries = new ZipInputStream(new ByteArrayInputStream(Files.readAllBytes(jar)));
                ZipFile directory = new ZipFile(jar.toFile())) {
            int count = 0;
            while (entries.getNextEntry() != null) {
                count++;
            }
            if (count != directory.size()) {
                throw new ZipException("entries are missing");
            }
        }
    }

    /** Keeps a program, and loads it. */
    public Program store(CompiledNet net) throws IOException {
        NetInputs inputs = net.inputs();
        Path jar = jarFor(contentOf(inputs, file.using(net.description().used())));
        AtomicFiles.write(jar, net.jar());
        String list = Stream.of(
                        inputs.folders().stream().map("S"::concat),
                        inputs.libraries().stream().map("L"::concat),
                        inputs.kernels().stream().map("K"::concat),
                        inputs.modules().stream().map("M"::concat),
                        inputs.headers().stream().map("H"::concat))
                .flatMap(Function.identity())
                .collect(Collectors.joining("\0"));
        AtomicFiles.write(folder.resolve(netKey + ".inputs"), list.getBytes(StandardCharsets.UTF_8));
        evict();
        return load(jar, inputs);
    }

    private Program load(Path jar, NetInputs inputs) throws IOException {
        List<Path> classPath = inputs.jars(file);
        classPath.addFirst(jar);
        return new Program(classPath, file.path().toString());
    }

    private Path jarFor(String content) {
        return folder.resolve(netKey + "-" + content + ".jar");
    }

    /** A name for the content of all files that a net names. */
    static String contentOf(NetInputs inputs, NetFile file) throws IOException {
        List<byte[]> parts = new ArrayList<>();
        List<Path> files = inputs.jars(file);
        for (Map.Entry<String, Path> source : inputs.files(file).entrySet()) {
            parts.add(source.getKey().getBytes(StandardCharsets.UTF_8));
            files.add(source.getValue());
        }
        for (String kernels : inputs.kernels()) {
            files.add(file.resolve(kernels));
        }
        for (String header : inputs.headers()) {
            if (Files.isRegularFile(file.resolve(header))) {
                parts.add(header.getBytes(StandardCharsets.UTF_8));
                files.add(file.resolve(header));
            }
        }
        for (String modules : inputs.modules()) {
            parts.add(file.modules().read(modules).getBytes(StandardCharsets.UTF_8));
        }
        for (Path path : files) {
            parts.add(Fingerprints.quick(path).getBytes(StandardCharsets.UTF_8));
        }
        return digest(parts);
    }

    /** Removes the half that was used longest ago, once the folder is full. */
    private void evict() {
        File[] files = Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0]);
        if (files.length > MOST_FILES) {
            Map<File, Long> used = Stream.of(files).collect(Collectors.toMap(Function.identity(), File::lastModified));
            used.entrySet().stream()
                    .sorted(Map.Entry.comparingByValue())
                    .limit(files.length - MOST_FILES / 2)
                    .map(Map.Entry::getKey)
                    .forEach(File::delete);
        }
    }

    private static void update(MessageDigest digest, byte[] bytes) {
        digest.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
        digest.update(bytes);
    }
}
