package org.jeton.runtime.program;

import java.nio.file.Path;
import java.util.List;

/**
 * What another process needs to load a {@link Program}.
 *
 * @param jars the absolute paths of its jar and its libraries
 */
public record ProgramFiles(List<String> jars, String shownName) {
    public static ProgramFiles of(List<Path> classPath, String shownName) {
        return new ProgramFiles(
                classPath.stream().map(jar -> jar.toAbsolutePath().toString()).toList(), shownName);
    }

    public List<Path> classPath() {
        return jars.stream().map(Path::of).toList();
    }
}
