package org.jeton.assist;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.generator.BuildFolder;
import org.jeton.generator.NetFile;
import org.jeton.language.model.Span;
import org.jeton.language.text.JavaWords;
import org.jeton.runtime.file.TextFile;
import org.jeton.runtime.state.UsedFile;

/**
 * The nets and module files that use a file. They are looked for under the highest of the three folders above it that has a net,
 * or under its project's folder if that is nearer.
 *
 * @param open the texts in editors, by their absolute paths
 */
public record DependentFiles(Path file, String text, Map<Path, String> open) {
    private static final int LEVELS_UP = 3;
    private static final int LEVELS_DOWN = 8;

    /** A net with the texts of the editors in the place of the files. */
    public static NetFile inEditor(Path net, String text, Map<Path, String> open) {
        return new NetFile(net, text)
                .using(open.entrySet().stream()
                        .map(other -> new UsedFile(nameFrom(net, other.getKey()), other.getValue()))
                        .toList());
    }

    private static String nameFrom(Path net, Path other) {
        Path folder = Objects.requireNonNull(net.toAbsolutePath().normalize().getParent());
        Path whole = other.toAbsolutePath().normalize();
        return (Objects.equals(folder.getRoot(), whole.getRoot()) ? folder.relativize(whole) : whole)
                .toString()
                .replace(File.separatorChar, '/');
    }

    /** Where they mention what this file declares at a span. */
    public List<FileSpan> mentions(Span declaration) throws IOException {
        List<FileSpan> found = new ArrayList<>();
        for (Map.Entry<Path, String> other : candidates(declaration).entrySet()) {
            Assistant assistant = assistant(other.getKey(), other.getValue(), text);
            assistant.declaredIn(nameFrom(other.getKey(), file), declaration.start()).stream()
                    .flatMap(symbol -> symbol.mentions().stream())
                    .filter(assistant::isOwn)
                    .forEach(span -> found.add(new FileSpan(other.getKey(), other.getValue(), span)));
        }
        return found;
    }

    /**
     * The same, for a renaming after which this file reads as {@code renamed}.
     *
     * @throws Refusal if that would break one of them
     */
    public Map<Path, List<FileSpan>> toRename(Span declaration, String name, String renamed)
            throws IOException, InterruptedException {
        Map<Path, List<FileSpan>> byFile =
                mentions(declaration).stream().collect(Collectors.groupingBy(FileSpan::file));
        Map<Path, String> after = new HashMap<>(open);
        byFile.forEach((other, spans) -> after.put(
                other,
                TextEdit.apply(
                        spans.getFirst().text(),
                        TextEdit.inSequence(spans.stream()
                                .map(at -> new TextEdit(at.span(), name))
                                .toList()))));
        for (Map.Entry<Path, List<FileSpan>> other : byFile.entrySet()) {
            Path path = other.getKey();
            Optional<String> error = new DependentFiles(file, renamed, after)
                    .assistant(path, Objects.requireNonNull(after.get(path)), renamed)
                    .firstError();
            if (error.isPresent()
                    && assistant(path, other.getValue().getFirst().text(), text)
                            .firstError()
                            .isEmpty()) {
                throw new Refusal("That would break " + path.getFileName() + ": " + error.get());
            }
        }
        return byFile;
    }

    private Assistant assistant(Path other, String itsText, String ownText) {
        return new Assistant(
                inEditor(other, itsText, open).using(List.of(new UsedFile(nameFrom(other, file), ownText))));
    }

    /** The other files that have the name and a {@code use}, with their texts. */
    private Map<Path, String> candidates(Span declaration) throws IOException {
        Map<Path, String> texts = new TreeMap<>();
        Path root = root();
        Files.walkFileTree(root, Set.of(), LEVELS_DOWN, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                boolean skip = !folder.equals(root)
                        && (String.valueOf(folder.getFileName()).startsWith(".")
                                || Files.exists(folder.resolve(BuildFolder.MANIFEST)));
                return skip ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path path, BasicFileAttributes attributes) {
                try {
                    if (isNet(path)) {
                        texts.put(path, TextFile.read(path).text());
                    }
                } catch (IOException _) {
                    // What cannot be read as a net uses no file.
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path path, IOException failure) {
                return FileVisitResult.CONTINUE;
            }
        });
        texts.putAll(open);
        texts.remove(file.toAbsolutePath().normalize());
        texts.values()
                .removeIf(other -> !other.contains(text.substring(declaration.start(), declaration.end()))
                        || !JavaWords.all(other).contains("use"));
        return texts;
    }

    private static boolean isNet(Path path) {
        return path.toString().endsWith(".jeton") && Files.isRegularFile(path);
    }

    private Path root() {
        Path root = Objects.requireNonNull(file.toAbsolutePath().normalize().getParent());
        Path folder = root;
        for (int up = 0; up <= LEVELS_UP && folder != null; up++, folder = folder.getParent()) {
            String[] names = Objects.requireNonNullElse(folder.toFile().list(), new String[0]);
            if (Stream.of(names).anyMatch(Set.of(".git", "pom.xml", ".project")::contains)) {
                return folder;
            }
            root = Stream.of(names).anyMatch(name -> name.endsWith(".jeton") && !name.equals(".jeton")) ? folder : root;
        }
        return root;
    }
}
