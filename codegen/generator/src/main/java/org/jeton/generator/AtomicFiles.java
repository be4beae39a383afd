package org.jeton.generator;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes files so that a reader, or a crash, meets either the old content or the new. */
public final class AtomicFiles {
    private AtomicFiles() {}

    /** Replaces a file, keeping its permissions; a symbolic link stays, and its target is replaced. */
    public static void write(Path file, byte[] bytes) throws IOException {
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path draft =
                target.resolveSibling(".jeton-" + ProcessHandle.current().pid() + "-" + System.nanoTime() + ".tmp");
        try {
            Files.createDirectories(target.getParent());
            if (Files.exists(target)) {
                Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
            }
            Files.write(draft, bytes);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
