package org.jeton.ui.document;

import java.io.IOException;
import java.net.URI;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.ILog;
import org.jeton.runtime.file.TextFile;
import org.jeton.ui.Folders;
import org.jspecify.annotations.Nullable;

/** A copy of a net's unsaved text, which outlives a crash. It holds the net's address on its first line. Any thread may use it. */
public final class Draft {
    private final String address;
    private final Path copy;
    private volatile @Nullable String wanted;
    private Optional<String> written = Optional.of("");

    public Draft(Path net) {
        address = net.toUri().toString();
        copy = folder().resolve(Folders.nameFor(address) + ".draft");
    }

    /** The nets that have a draft. */
    public static List<Path> nets() {
        if (!Files.isDirectory(folder())) {
            return List.of();
        }
        var nets = new ArrayList<Path>();
        try (var drafts = Files.newDirectoryStream(folder(), "*.draft")) {
            for (var draft : drafts) {
                Files.readString(draft)
                        .lines()
                        .findFirst()
                        .map(URI::create)
                        .map(Path::of)
                        .ifPresent(nets::add);
            }
        } catch (IOException | IllegalArgumentException e) {
            ILog.get().warn("Cannot list the unsaved work in " + folder(), e);
        }
        return nets;
    }

    public Optional<String> read() {
        try {
            var text = Files.exists(copy) ? Files.readString(copy) : "";
            return text.startsWith(address + "\n")
                    ? Optional.of(text.substring(address.length() + 1))
                    : Optional.empty();
        } catch (IOException e) {
            ILog.get().warn("Cannot read the unsaved work in " + copy, e);
            return Optional.empty();
        }
    }

    /** Says what the next {@link #write} is to keep; null for nothing. */
    public void set(@Nullable String text) {
        wanted = text;
    }

    public synchronized void write() {
        var text = Optional.ofNullable(wanted).map(unsaved -> address + "\n" + unsaved);
        if (text.equals(written)) {
            return;
        }
        written = text;
        try {
            if (text.isPresent()) {
                createPrivateFolder();
                TextFile.EMPTY.with(text.get()).write(copy);
            } else {
                Files.deleteIfExists(copy);
            }
        } catch (ClosedByInterruptException _) {
            // The editor is closing, and deletes the draft next.
            written = Optional.of("");
        } catch (IOException e) {
            ILog.get().warn("Cannot keep unsaved work in " + copy, e);
        }
    }

    void close() {
        set(null);
        write();
    }

    private static void createPrivateFolder() throws IOException {
        // On Windows, the user's own data folder is private already.
        if (folder().getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.createDirectories(
                    folder(), PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } else {
            Files.createDirectories(folder());
        }
    }

    private static Path folder() {
        return Folders.data().resolve("drafts");
    }
}
