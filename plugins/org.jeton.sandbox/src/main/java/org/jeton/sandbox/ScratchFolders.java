package org.jeton.sandbox;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jeton.runtime.file.DeletedAtExit;

/** Names the tools' scratch folders. One outlives its tool, for the user to look into, until a few later ones have come. */
public final class ScratchFolders {
    private static final int KEPT = 4;

    private ScratchFolders() {}

    /**
     * A folder that does not exist yet, and is safe from other tools while this process lives. It is under Jeton's cache, or
     * among the temporary files if the cache cannot be written.
     */
    public static Path next(Path cache) throws IOException {
        Path home = cache.resolve("scratch").toAbsolutePath();
        var _ = home.toFile().mkdirs();
        if (!Files.isDirectory(home) || !Files.isWritable(home)) {
            return DeletedAtExit.add(Files.createTempDirectory("jeton")).resolve("scratch");
        }
        List<File> stale = Stream.of(Objects.requireNonNullElse(home.toFile().listFiles(), new File[0]))
                .filter(ScratchFolders::isAbandoned)
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .skip(KEPT)
                .toList();
        stale.forEach(folder -> discard(folder.toPath()));
        return home.resolve(ProcessHandle.current().pid() + "-" + Long.toUnsignedString(System.nanoTime(), 36));
    }

    private static boolean isAbandoned(File folder) {
        String name = folder.getName();
        return name.matches("\\d{1,10}-\\w+")
                && ProcessHandle.of(Long.parseLong(name.substring(0, name.indexOf('-'))))
                        .isEmpty();
    }

    /** Deletes a scratch folder, unless it is gone or another tool is just doing so. */
    public static void discard(Path folder) {
        try {
            empty(folder);
            Files.delete(folder);
        } catch (IOException _) {
            return;
        }
    }

    /** Links are deleted, not followed. */
    static void empty(Path folder) throws IOException {
        File file = folder.toFile();
        var _ = file.setReadable(true) && file.setWritable(true) && file.setExecutable(true);
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    empty(entry);
                }
                Files.deleteIfExists(entry);
            }
        }
    }
}
