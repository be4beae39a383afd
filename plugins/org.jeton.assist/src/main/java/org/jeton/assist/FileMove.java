package org.jeton.assist;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.language.NetParser;
import org.jeton.language.model.LibraryName;
import org.jeton.language.model.Net;
import org.jeton.language.model.Quoted;
import org.jeton.language.model.Statement;

/** The move or renaming of a file or a folder, and what it does to the paths that nets give. All paths are absolute. */
public record FileMove(Path from, Path to) {
    /** Where a file is after the move. */
    public Path destinationOf(Path file) {
        return file.startsWith(from) ? to.resolve(from.relativize(file)) : file;
    }

    /** The text of the net that was at a path, with its {@code use}, {@code sources}, {@code opencl} and {@code library} naming the same files as before. */
    public String follow(Path net, String text) {
        List<TextEdit> edits = Stream.ofNullable(NetParser.parse(text).net())
                .flatMap(FileMove::pathsIn)
                .flatMap(path ->
                        rewritten(net, path.value()).map(next -> new TextEdit(path.span(), quote(next))).stream())
                .toList();
        return TextEdit.apply(text, TextEdit.inSequence(edits));
    }

    private static Stream<Quoted> pathsIn(Net net) {
        return net.statements(Statement.class).stream().flatMap(statement -> switch (statement) {
            case Statement.Use use -> Stream.of(use.file());
            case Statement.Sources sources -> Stream.of(sources.folder());
            case Statement.KernelFile kernels -> Stream.of(kernels.file());
            case Statement.Library library
            when !LibraryName.isCoordinate(library.file().value()) -> Stream.of(library.file());
            default -> Stream.empty();
        });
    }

    /** Nothing if the path still holds as it is written. */
    private Optional<String> rewritten(Path net, String written) {
        try {
            Path target = destinationOf(net.resolveSibling(written).normalize());
            Path folder = Objects.requireNonNull(destinationOf(net).getParent());
            if (folder.resolve(written).normalize().equals(target)) {
                return Optional.empty();
            }
            String path = (Path.of(written).isAbsolute() ? target : folder.relativize(target)).toString();
            return Optional.of(path.isEmpty() ? "." : path.replace(File.separatorChar, '/'));
        } catch (InvalidPathException _) {
            // It names no file, before the move or after.
            return Optional.empty();
        }
    }

    private static String quote(String path) {
        return '"' + path.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
