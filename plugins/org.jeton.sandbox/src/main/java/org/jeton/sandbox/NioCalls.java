package org.jeton.sandbox;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jeton.sandbox.FileObserver.Use;
import org.jeton.sandbox.jdk.Interceptor;
import org.jspecify.annotations.Nullable;

/** Leads to the overlay the calls of the default file system's provider, through which all of {@code java.nio.file} goes. */
record NioCalls(FileOverlay overlay) implements Interceptor {
    static final Set<String> METHODS = Set.of(
            "newByteChannel",
            "newFileChannel",
            "newAsynchronousFileChannel",
            "newDirectoryStream",
            "createDirectory",
            "createSymbolicLink",
            "createLink",
            "readSymbolicLink",
            "delete",
            "deleteIfExists",
            "copy",
            "move",
            "getFileAttributeView",
            "setAttribute",
            "readAttributes",
            "readAttributesIfExists",
            "checkAccess",
            "getFileStore",
            "isSameFile",
            "exists",
            "isReadable",
            "isWritable",
            "isExecutable");

    @Override
    public @Nullable Object intercept(Object receiver, String method, Object[] arguments) throws IOException {
        // The last argument of those that have any is the array of options.
        List<Object> options =
                arguments[arguments.length - 1] instanceof Object[] some ? Arrays.asList(some) : List.of();
        boolean follow = !options.contains(LinkOption.NOFOLLOW_LINKS);
        if (receiver instanceof Path path) {
            return overlay.realPath(path, follow);
        }
        if (!(arguments[0] instanceof Path path) || !path.getFileSystem().equals(FileSystems.getDefault())) {
            return arguments;
        }
        return switch (method) {
            case "newDirectoryStream" ->
                new Listing(path, overlay.names(path), (DirectoryStream.Filter<?>) arguments[1]);
            case "deleteIfExists" -> overlay.deleteIfExists(path);
            case "delete" -> {
                overlay.delete(path);
                yield null;
            }
            case "move" -> {
                overlay.move(
                        path,
                        (Path) arguments[1],
                        options.contains(StandardCopyOption.REPLACE_EXISTING),
                        options.contains(StandardCopyOption.ATOMIC_MOVE));
                yield null;
            }
            case "copy" -> {
                if (overlay.isSame(path, follow, (Path) arguments[1])) {
                    yield null;
                }
                arguments[0] = overlay.read(path, follow);
                arguments[1] =
                        overlay.vacate((Path) arguments[1], options.contains(StandardCopyOption.REPLACE_EXISTING));
                yield arguments;
            }
            case "getFileAttributeView" ->
                arguments[1] instanceof Class<?> type && !overlay.isScratch(path)
                        ? AttributeView.of(overlay, path, type, (LinkOption[]) arguments[2])
                        : arguments;
            default -> {
                arguments[0] = redirect(method, path, follow, arguments);
                yield arguments;
            }
        };
    }

    private Path redirect(String method, Path path, boolean follow, Object[] arguments) throws IOException {
        return switch (method) {
            case "newByteChannel", "newFileChannel", "newAsynchronousFileChannel" ->
                overlay.isScratch(path) ? path : overlay.open(path, (Set<?>) arguments[1]);
            case "createDirectory" -> overlay.create(path, Use.MAKE_FOLDER);
            case "createSymbolicLink" -> overlay.create(path, Use.REPLACE);
            case "createLink" -> {
                arguments[1] = overlay.amend((Path) arguments[1], false);
                yield overlay.create(path, Use.REPLACE);
            }
            case "setAttribute" -> overlay.amend(path, follow);
            case "readSymbolicLink" -> overlay.read(path, false);
            case "isSameFile" -> {
                if (!path.equals(arguments[1])
                        && arguments[1] instanceof Path other
                        && other.getFileSystem().equals(path.getFileSystem())) {
                    arguments[1] = overlay.read(other, true);
                    yield overlay.read(path, true);
                }
                yield path;
            }
            case "readAttributes", "checkAccess", "getFileStore" -> overlay.read(path, follow);
            default -> lookQuietly(path, follow);
        };
    }

    /** A loop of links is for the system to turn down. */
    private Path lookQuietly(Path path, boolean follow) {
        try {
            return overlay.look(path, follow);
        } catch (IOException _) {
            return path;
        }
    }
}
