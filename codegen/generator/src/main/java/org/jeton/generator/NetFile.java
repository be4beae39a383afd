package org.jeton.generator;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jeton.language.text.JavaWords;
import org.jeton.resolver.ModuleFiles;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.file.TextFile;
import org.jeton.runtime.program.SourceText;
import org.jeton.runtime.state.UsedFile;
import org.jspecify.annotations.Nullable;

/**
 * A net's file and its text.
 *
 * @param moved the paths that the net gives and that are not beside it, as it writes them
 * @param jars those of a recorded run, in the place of what its {@code library} statements stand for now
 */
public record NetFile(
        Path path,
        String text,
        Map<String, Path> moved,
        ModuleFiles modules,
        @Nullable List<Libraries.Jar> jars) {

    public NetFile(Path path, String text) {
        this(path, text, Map.of(), ModuleFiles.beside(path), null);
    }

    public NetFile withText(String other) {
        return new NetFile(path, other, moved, modules, jars);
    }

    /** The same, with these texts in the place of the files on disk. */
    public NetFile using(List<UsedFile> used) {
        return new NetFile(path, text, moved, modules.with(used), jars);
    }

    /** The identifiers in its text and in some others. */
    Set<String> words(List<UsedFile> used) {
        Set<String> words = JavaWords.all(text);
        used.forEach(other -> words.addAll(JavaWords.all(other.text())));
        return words;
    }

    /**
     * Reads a net.
     *
     * @throws FileException if it is missing, huge or not text
     */
    public static NetFile read(Path path) {
        return new NetFile(path, TextFile.readOrRefuse(path).text());
    }

    public SourceText source(List<UsedFile> used) {
        return new SourceText(path.toString(), text, used);
    }

    String fileName() {
        return String.valueOf(path.getFileName());
    }

    /** A path that the net gives, as the user would write it from here. */
    Path resolve(String relative) {
        return moved.containsKey(relative) ? moved.get(relative) : path.resolveSibling(relative);
    }
}
