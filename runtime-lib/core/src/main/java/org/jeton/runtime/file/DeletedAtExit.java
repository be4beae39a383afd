package org.jeton.runtime.file;

import java.io.File;
import java.nio.file.Path;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;

/** Temporary files that go when the JVM ends, also if it is halted after a failure, which skips {@link File#deleteOnExit}. */
public final class DeletedAtExit {
    private static final Deque<File> LATEST_FIRST = new ConcurrentLinkedDeque<>();

    private DeletedAtExit() {}

    /** Gives the path back. A folder goes only if it is empty, so add it before its files. */
    public static Path add(Path path) {
        path.toFile().deleteOnExit();
        LATEST_FIRST.addFirst(path.toFile());
        return path;
    }

    /** Deletes the files and ends the JVM without its shutdown hooks. */
    public static void halt(int code) {
        LATEST_FIRST.forEach(File::delete);
        Runtime.getRuntime().halt(code);
    }
}
