package org.jeton.ui.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILog;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.layout.Captions;
import org.jeton.diagram.model.Diagram;
import org.jeton.runtime.file.TextFile;
import org.jeton.ui.Folders;
import org.jeton.ui.configure.JetonProcess;

/** A net that comes with Jeton, in a folder of its name. Users work on copies. All methods here may be slow. */
public record Example(Path net, String title, String summary, Diagram diagram) {
    /** Where the copies are kept. */
    public static Path copies() {
        return Folders.data().resolve("examples");
    }

    /** Those of the installation, or else those of the checkout that the launcher is in; the simplest first. */
    public static List<Example> all() {
        var folder = Optional.ofNullable(System.getProperty("jeton.examples"))
                .map(Path::of)
                .filter(Files::isDirectory)
                .orElse(Path.of(JetonProcess.command()).resolveSibling("examples"));
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        var examples = new ArrayList<Example>();
        try (var folders = Files.list(folder)) {
            for (var each : folders.sorted().toList()) {
                var net = each.resolve(each.getFileName() + ".jeton");
                if (Files.isRegularFile(net)) {
                    examples.add(read(net));
                }
            }
        } catch (IOException e) {
            ILog.get().warn("Cannot read the examples in " + folder, e);
        }
        examples.sort(Comparator.comparing((Example example) -> !example.net.endsWith("primes.jeton"))
                .thenComparing(example -> Files.exists(example.net.resolveSibling("src"))));
        return examples;
    }

    private static Example read(Path file) throws IOException {
        var snapshot = NetSnapshot.of(TextFile.read(file).text());
        var net = snapshot.net();
        if (net == null) {
            throw new IOException(file + " does not parse");
        }
        var title = net.name().value().replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ");
        return new Example(
                file, title, Captions.oneLine(net.doc()).replaceFirst("(?<=\\.) .*", ""), snapshot.diagram());
    }

    /** The net of the user's newest copy. */
    Optional<Path> newestCopy() {
        return copyFolders()
                .takeWhile(Files::exists)
                .map(target -> target.resolve(name() + ".jeton"))
                .reduce((_, later) -> later)
                .filter(Files::exists);
    }

    /** Whether a copy still has all the example's files as they are shipped. */
    boolean isSameAs(Path copy) throws IOException {
        for (var file : files()) {
            var copied = copy.resolveSibling(folder().relativize(file));
            if (!Files.isRegularFile(copied) || Files.mismatch(file, copied) >= 0) {
                return false;
            }
        }
        return true;
    }

    /** Makes a writable copy beside the earlier ones, whole or not at all, and gives its net. */
    Path copy() throws IOException {
        var draft = Files.createTempDirectory(Files.createDirectories(copies()), ".copy");
        try {
            for (var file : files()) {
                var copied = draft.resolve(folder().relativize(file));
                Files.createDirectories(Objects.requireNonNull(copied.getParent()));
                Files.write(copied, Files.readAllBytes(file));
            }
            var target = copyFolders()
                    .filter(each -> !Files.exists(each))
                    .findFirst()
                    .orElseThrow();
            return Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE).resolve(name() + ".jeton");
        } catch (IOException e) {
            try (var left = Files.walk(draft)) {
                left.sorted(Comparator.reverseOrder())
                        .forEach(path -> path.toFile().delete());
            }
            throw e;
        }
    }

    private Stream<Path> copyFolders() {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> copies().resolve(number == 1 ? name() : name() + "-" + number));
    }

    /** Without the traces that runs in a checkout leave behind. */
    private List<Path> files() throws IOException {
        try (var all = Files.walk(folder())) {
            return all.filter(file ->
                            Files.isRegularFile(file) && !file.toString().endsWith(".trace"))
                    .toList();
        }
    }

    private Path folder() {
        return Objects.requireNonNull(net.getParent());
    }

    private String name() {
        return String.valueOf(folder().getFileName());
    }
}
