package org.jeton.generator;

import java.nio.file.Path;
import java.util.Map;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.file.TextFile;
import org.jeton.runtime.program.SourceText;

/**
 * A net's file and its text.
 *
 * @param moved the paths that the net gives and that are not beside it, as it writes them
 */
public record NetFile(Path path, String text, Map<String, Path> moved) {

    public NetFile(Path path, String text) {
        this(path, text, Map.of());
    }

    public NetFile withText(String other) {
        return new NetFile(path, other, moved);
    }

    /**
     * Reads a net.
     *
     * @throws FileException if it is missing, huge or not text
     */
    public static NetFile read(Path path) {
        return new NetFile(path, TextFile.readOrRefuse(path).text());
    }

    public SourceText source() {
        return new SourceText(path.toString(), text);
    }

    String fileName() {
        return String.valueOf(path.getFileName());
    }

    /** A path that the net gives, as the user would write it from here. */
    Path resolve(String relative) {
        return moved.containsKey(relative) ? moved.get(relative) : path.resolveSibling(relative);
    }
}
