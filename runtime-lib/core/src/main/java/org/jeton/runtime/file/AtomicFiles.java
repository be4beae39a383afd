package org.jeton.runtime.file;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;

/** Writes files so that a reader, or a crash, meets either the old content or the new. */
public final class AtomicFiles {
    private AtomicFiles() {}

    /** Replaces a file, keeping its permissions; a symbolic link stays, and its target is replaced. */
    public static void write(Path file, byte[] bytes) throws IOException {
        write(file, out -> out.write(bytes));
    }

    /** The same for what a user has typed, which is on the disk before it replaces the old. The folder must exist. */
    public static void writeDurably(Path file, byte[] bytes) throws IOException {
        replace(file, out -> out.write(bytes), StandardOpenOption.DSYNC);
    }

    /** Writes a file's content. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** The same for content that is too large to hold. */
    public static void write(Path file, Content content) throws IOException {
        if (!Files.exists(file)) {
            Files.createDirectories(file.toAbsolutePath().getParent());
        }
        replace(file, content, StandardOpenOption.WRITE);
    }

    private static void replace(Path file, Content content, OpenOption how) throws IOException {
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path draft = draftBeside(target);
        try {
            if (Files.isRegularFile(target)
                    && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(Files.createFile(draft), Files.getPosixFilePermissions(target));
            }
            try (OutputStream out = naming(file, Files.newOutputStream(draft, StandardOpenOption.CREATE, how))) {
                content.writeTo(out);
            }
            move(draft, target);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** A path in the same folder that nothing else uses. */
    public static Path draftBeside(Path target) {
        return target.resolveSibling(".jeton-" + ProcessHandle.current().pid() + "-" + System.nanoTime() + ".tmp");
    }

    /** Puts a draft in a file's place. Windows does not replace a file that is open, but lets it step aside. */
    public static void move(Path draft, Path target) throws IOException {
        try {
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (AccessDeniedException e) {
            if (!Files.isRegularFile(target) || !Files.isWritable(target)) {
                throw e;
            }
            Path aside = Files.move(target, draftBeside(target), StandardCopyOption.ATOMIC_MOVE);
            try {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException again) {
                Files.move(aside, target, StandardCopyOption.ATOMIC_MOVE);
                throw again;
            }
            Files.delete(aside);
        }
    }

    /** The failure of a write, such as on a full disk, would name no file. */
    private static OutputStream naming(Path file, OutputStream plain) {
        return new FilterOutputStream(plain) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                try {
                    plain.write(bytes, offset, length);
                } catch (ClosedByInterruptException e) {
                    throw e;
                } catch (IOException e) {
                    throw new FileSystemException(file.toString(), null, e.getMessage());
                }
            }
        };
    }
}
