package org.jeton.resolver;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jeton.language.model.Net;
import org.jeton.language.model.Quoted;
import org.jeton.runtime.state.UsedFile;

/**
 * One of a net's files, parsed.
 *
 * @param index its position among them; the net's own is first
 * @param name as a {@link UsedFile} has it
 * @param base the offset of its first character
 * @param uses the indexes of the files that it names
 */
public record SyntaxFile(int index, String name, int base, String text, Net syntax, List<Integer> uses) {
    SyntaxFile with(Net other) {
        return new SyntaxFile(index, name, base, text, other, uses);
    }

    public boolean isStandard() {
        return index > 0 && name.startsWith(UsedFile.STANDARD);
    }

    public boolean holds(int offset) {
        return base <= offset && offset <= base + text.length();
    }

    /** A path that starts from this file's folder, as one from the net's. */
    static String fromNet(String file, String path) {
        try {
            return Path.of(file).resolveSibling(path).normalize().toString().replace(File.separatorChar, '/');
        } catch (InvalidPathException _) {
            return path;
        }
    }

    Quoted fromNet(Quoted path) {
        return index == 0 ? path : new Quoted(fromNet(name, path.value()), path.span());
    }
}
