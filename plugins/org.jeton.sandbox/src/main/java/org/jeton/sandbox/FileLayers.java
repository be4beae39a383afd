package org.jeton.sandbox;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * The real files, and above them a scratch folder that mirrors their paths. A path that has been taken over is looked up in the
 * scratch folder alone, with all below it; if it is not there, it has been deleted. Paths must be {@linkplain #resolve resolved}.
 */
final class FileLayers {
    private static final int MOST_LINKS = 40;
    private static final Pattern DESCRIPTORS = Pattern.compile("/dev/fd|/proc/\\d+(/task/\\d+)?/fd");

    private final Path scratch;
    private final Runnable onCreation;
    private final Set<Path> takenOver = new HashSet<>();

    /** Real folders whose attributes are their mirror's, while their entries still show. */
    private final Set<Path> retouched = new HashSet<>();

    FileLayers(Path scratch, Runnable onCreation) {
        this.scratch = scratch;
        this.onCreation = onCreation;
    }

    boolean isUntouched() {
        return takenOver.isEmpty() && retouched.isEmpty();
    }

    /** The JDK's methods call each other with the paths that they have been given. */
    boolean isScratch(Path path) {
        return path.startsWith(scratch);
    }

    /** The absolute path without dots and links. What stands for an open file, as {@code /dev/stdout} does, stays a link. */
    Path resolve(Path path, boolean followLast) throws IOException {
        Path at = path.toAbsolutePath().getRoot();
        Deque<Path> names = new ArrayDeque<>();
        path.toAbsolutePath().forEach(names::add);
        for (int links = 0; !names.isEmpty(); ) {
            Path next = at.resolve(names.removeFirst()).normalize();
            if ((followLast || !names.isEmpty()) && Files.isSymbolicLink(actual(next)) && !isDescriptor(next)) {
                if (++links > MOST_LINKS) {
                    throw new FileSystemException(path.toString(), null, "Too many levels of symbolic links");
                }
                Path target = Files.readSymbolicLink(actual(next));
                for (int i = target.getNameCount() - 1; i >= 0; i--) {
                    names.addFirst(target.getName(i));
                }
                at = Objects.requireNonNullElse(target.getRoot(), at);
            } else {
                at = next;
            }
        }
        return at;
    }

    static boolean isDescriptor(Path path) {
        return DESCRIPTORS.matcher(String.valueOf(path.getParent())).matches();
    }

    boolean isReal(Path path) {
        for (Path level = path; level != null; level = level.getParent()) {
            if (takenOver.contains(level)) {
                return false;
            }
        }
        return true;
    }

    /** Where the system has what the net sees at a path. */
    Path actual(Path path) {
        return isReal(path) && !retouched.contains(path) ? path : mirror(path);
    }

    boolean exists(Path path) {
        return Files.exists(actual(path), NOFOLLOW_LINKS);
    }

    boolean isFolder(Path path) {
        return Files.isDirectory(actual(path), NOFOLLOW_LINKS);
    }

    private Path mirror(Path path) {
        Path root = Objects.requireNonNull(path.getRoot());
        return isScratch(path)
                ? path
                : scratch.resolve(root.toString().replaceAll("\\W", "")).resolve(root.relativize(path));
    }

    /** The real names in the system's order, and then the new ones. */
    Set<Path> names(Path folder) throws IOException {
        Set<Path> own = new TreeSet<>();
        if (Files.isDirectory(mirror(folder))) {
            addNames(mirror(folder), own);
        }
        Set<Path> names = new LinkedHashSet<>();
        if (isReal(folder)) {
            addNames(folder, names);
            names.removeIf(name -> takenOver.contains(folder.resolve(name)) && !own.contains(name));
        }
        names.addAll(own);
        return names;
    }

    private static void addNames(Path folder, Set<Path> names) throws IOException {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            entries.forEach(entry -> names.add(entry.getFileName()));
        }
    }

    /** Takes over a path at which there is nothing, and gives the place to make it. */
    Path reserve(Path path) throws IOException {
        Path mirror = preparedMirror(path);
        takenOver.add(path);
        return mirror;
    }

    private Path preparedMirror(Path path) throws IOException {
        if (!Files.exists(scratch)) {
            Files.createDirectories(scratch);
            allowOnlyOwner(scratch);
            onCreation.run();
        }
        Files.createDirectories(mirror(path).resolveSibling(""));
        return mirror(path);
    }

    private static void allowOnlyOwner(Path folder) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(folder, PosixFileAttributeView.class);
        if (view != null) {
            view.setPermissions(java.nio.file.attribute.PosixFilePermissions.fromString("rwx------"));
        }
    }

    /** Takes over what is at a path by copying it, and gives the copy. */
    Path copyUp(Path path) throws IOException {
        if (isReal(path)) {
            Path mirror = preparedMirror(path);
            if (isFolder(path)) {
                Files.createDirectories(mirror);
                for (Path name : names(path)) {
                    copyUp(path.resolve(name));
                }
            } else {
                Files.copy(
                        path,
                        mirror,
                        NOFOLLOW_LINKS,
                        StandardCopyOption.COPY_ATTRIBUTES,
                        StandardCopyOption.REPLACE_EXISTING);
            }
            takenOver.add(path);
        }
        return mirror(path);
    }

    /** The same for a file that is about to be emptied. */
    Path copyUpEmpty(Path file) throws IOException {
        if (isReal(file)) {
            PosixFileAttributeView view =
                    Files.getFileAttributeView(Files.createFile(reserve(file)), PosixFileAttributeView.class);
            if (view != null) {
                view.setPermissions(Files.getPosixFilePermissions(file));
            }
        }
        return mirror(file);
    }

    /** The same for a change of attributes, which a folder's entries need not be copied for. */
    Path copyUpAttributes(Path path) throws IOException {
        if (isReal(path) && isFolder(path)) {
            Files.createDirectories(preparedMirror(path));
            retouched.add(path);
            return mirror(path);
        }
        return copyUp(path);
    }

    /** Removes a file or an empty folder. */
    void remove(Path path) throws IOException {
        Files.deleteIfExists(preparedMirror(path));
        takenOver.add(path);
    }

    /** Shows the real files again. */
    void clear() throws IOException {
        takenOver.clear();
        retouched.clear();
        if (Files.exists(scratch)) {
            ScratchFolders.empty(scratch);
        }
    }
}
