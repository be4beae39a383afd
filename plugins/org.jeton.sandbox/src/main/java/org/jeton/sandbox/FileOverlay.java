package org.jeton.sandbox;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.Objects;
import java.util.Set;
import org.jeton.sandbox.FileObserver.Use;

/**
 * The files as a confined net sees them. Each method takes the paths that the net has named, and fails as the system would. It
 * does the work, or gives the path on which the JDK may do it.
 */
public final class FileOverlay {
    private final FileLayers layers;
    private volatile FileObserver observer = FileObserver.NONE;

    FileOverlay(FileLayers layers) {
        this.layers = layers;
    }

    /** Undoes all that the net has done. */
    public synchronized void clear() throws IOException {
        layers.clear();
    }

    /** The same, but these resolved folders then exist, of which parents must come first. */
    public synchronized void clearExcept(Collection<Path> folders) throws IOException {
        layers.clear();
        for (Path folder : folders) {
            if (!layers.exists(folder)) {
                Files.createDirectory(layers.reserve(folder));
            }
        }
    }

    /** Whether the net has changed no file. */
    public synchronized boolean isUntouched() {
        return layers.isUntouched();
    }

    public void observeWith(FileObserver chosen) {
        observer = chosen;
    }

    FileObserver observer() {
        return observer;
    }

    boolean isScratch(Path path) {
        return layers.isScratch(path);
    }

    /** For looking at a path that need not exist. */
    synchronized Path look(Path path, boolean follow) throws IOException {
        if (layers.isUntouched() && observer.equals(FileObserver.NONE)) {
            return path;
        }
        Path at = layers.resolve(path, follow);
        observer.used(at, Use.READ);
        return layers.isUntouched() ? path : layers.actual(at);
    }

    /** The same for one that must. */
    synchronized Path read(Path path, boolean follow) throws IOException {
        Path actual = look(path, follow);
        if (!actual.equals(path) && Files.notExists(actual, NOFOLLOW_LINKS)) {
            throw new NoSuchFileException(path.toString());
        }
        return actual;
    }

    synchronized Path realPath(Path path, boolean follow) throws IOException {
        Path at = existing(path, follow);
        return follow ? at : path.toAbsolutePath().normalize();
    }

    private Path existing(Path path, boolean follow) throws IOException {
        Path at = layers.resolve(path, follow);
        observer.used(at, Use.READ);
        if (!layers.exists(at)) {
            throw new NoSuchFileException(path.toString());
        }
        return at;
    }

    synchronized Set<Path> names(Path folder) throws IOException {
        Path at = existing(folder, true);
        if (!layers.isFolder(at)) {
            throw new NotDirectoryException(folder.toString());
        }
        observer.used(at, Use.LIST);
        return layers.names(at);
    }

    synchronized Path open(Path path, Set<?> options) throws IOException {
        boolean writes = options.contains(WRITE) || options.contains(APPEND);
        boolean follow = !options.contains(NOFOLLOW_LINKS);
        if (!writes && !options.contains(DELETE_ON_CLOSE)) {
            return read(path, follow);
        }
        if (writes && options.contains(CREATE_NEW)) {
            return create(path, Use.REPLACE);
        }
        Path at = writes && options.contains(CREATE) ? layers.resolve(path, follow) : existing(path, follow);
        if (isDevice(at) && !options.contains(DELETE_ON_CLOSE)) {
            return at;
        }
        boolean empties = writes && options.contains(TRUNCATE_EXISTING);
        if (options.contains(READ) && !empties) {
            observer.used(at, Use.READ);
        }
        if (!layers.exists(at)) {
            requireWritableParent(at, path);
        } else if (layers.isFolder(at)) {
            throw new FileSystemException(path.toString(), null, "Is a directory");
        } else if (writes && !Files.isWritable(layers.actual(at))) {
            throw new AccessDeniedException(path.toString());
        }
        observer.used(at, empties ? Use.REPLACE : Use.AMEND);
        return !layers.exists(at) ? layers.reserve(at) : empties ? layers.copyUpEmpty(at) : layers.copyUp(at);
    }

    /** Terminals, pipes, {@code /dev/null} and their like keep nothing that could be spoilt. */
    private boolean isDevice(Path at) throws IOException {
        return FileLayers.isDescriptor(at)
                || (layers.exists(at)
                        && Files.readAttributes(layers.actual(at), BasicFileAttributes.class, NOFOLLOW_LINKS)
                                .isOther());
    }

    private void requireWritableParent(Path at, Path named) throws IOException {
        Path parent = Objects.requireNonNullElse(at.getParent(), at);
        observer.used(parent, Use.READ);
        if (!layers.exists(parent)) {
            throw new NoSuchFileException(named.toString());
        }
        if (!layers.isFolder(parent)) {
            throw new FileSystemException(named.toString(), null, "Not a directory");
        }
        if (!Files.isWritable(layers.actual(parent))) {
            throw new AccessDeniedException(named.toString());
        }
    }

    /** For making something where there is nothing. */
    synchronized Path create(Path path, Use use) throws IOException {
        Path at = layers.resolve(path, false);
        observer.used(at, Use.READ);
        if (layers.exists(at)) {
            throw new FileAlreadyExistsException(path.toString());
        }
        requireWritableParent(at, path);
        observer.used(at, use);
        return layers.reserve(at);
    }

    /** For changing attributes, or making a hard link. */
    synchronized Path amend(Path path, boolean follow) throws IOException {
        Path at = existing(path, follow);
        observer.used(at, Use.AMEND);
        return layers.copyUpAttributes(at);
    }

    synchronized void delete(Path path) throws IOException {
        remove(existing(path, false), path);
    }

    synchronized boolean deleteIfExists(Path path) throws IOException {
        Path at = layers.resolve(path, false);
        observer.used(at, Use.READ_BY_DELETING);
        if (!layers.exists(at)) {
            observer.used(at, Use.REPLACE);
            return false;
        }
        remove(at, path);
        return true;
    }

    private void remove(Path at, Path named) throws IOException {
        requireWritableParent(at, named);
        if (layers.isFolder(at)) {
            observer.used(at, Use.LIST);
            if (!layers.names(at).isEmpty()) {
                throw new DirectoryNotEmptyException(named.toString());
            }
        }
        observer.used(at, Use.REPLACE);
        layers.remove(at);
    }

    /** For the target of a copy or a move. */
    synchronized Path vacate(Path path, boolean replace) throws IOException {
        if (!replace) {
            return create(path, Use.REPLACE);
        }
        Path at = layers.resolve(path, false);
        if (layers.exists(at)) {
            remove(at, path);
        }
        requireWritableParent(at, path);
        observer.used(at, Use.REPLACE);
        return layers.reserve(at);
    }

    synchronized boolean isSame(Path source, boolean follow, Path target) throws IOException {
        return existing(source, follow).equals(layers.resolve(target, false));
    }

    /** {@code renaming} is the system's atomic way, which replaces a folder only by a folder, and a file by a file. */
    synchronized void move(Path source, Path target, boolean replace, boolean renaming) throws IOException {
        Path from = existing(source, false);
        Path to = layers.resolve(target, false);
        if (from.equals(to)) {
            return;
        }
        if (to.startsWith(from) || (renaming && layers.exists(to) && layers.isFolder(to) != layers.isFolder(from))) {
            throw new FileSystemException(source.toString(), target.toString(), "Invalid argument");
        }
        requireWritableParent(from, source);
        if (layers.isFolder(from)) {
            observer.used(from, Use.LIST);
        }
        Path copy = layers.copyUp(from);
        Files.move(copy, vacate(target, replace || renaming));
        observer.used(from, Use.REPLACE);
    }
}
