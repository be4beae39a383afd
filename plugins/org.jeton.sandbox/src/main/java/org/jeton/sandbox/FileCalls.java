package org.jeton.sandbox;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Set;
import org.jeton.runtime.snapshot.JdkAccess;
import org.jeton.sandbox.FileObserver.Use;
import org.jeton.sandbox.jdk.Interceptor;
import org.jspecify.annotations.Nullable;

/** Leads to the overlay what a {@link File} asks of the system. Most of that fails by giving false, 0 or null. */
record FileCalls(FileOverlay overlay) implements Interceptor {
    static final Set<String> METHODS = Set.of(
            "getBooleanAttributes",
            "hasBooleanAttributes",
            "checkAccess",
            "getLastModifiedTime",
            "getLength",
            "getSpace",
            "list",
            "setPermission",
            "setLastModifiedTime",
            "setReadOnly",
            "createFileExclusively",
            "createDirectory",
            "delete",
            "rename");

    /** The class that has those methods. */
    static Class<?> implementation() {
        try {
            return JdkAccess.LOOKUP
                    .unreflectVarHandle(File.class.getDeclaredField("FS"))
                    .get()
                    .getClass();
        } catch (ReflectiveOperationException e) {
            throw JdkAccess.unsupported(e);
        }
    }

    @Override
    public @Nullable Object intercept(Object receiver, String method, Object[] arguments) throws IOException {
        if (method.equals("createFileExclusively")) {
            return createFile((String) arguments[0]);
        }
        try {
            return call(method, path(arguments[0]), arguments);
        } catch (IOException | InvalidPathException _) {
            return switch (method) {
                case "list" -> null;
                case "getBooleanAttributes" -> Integer.valueOf(0);
                case "getLastModifiedTime", "getLength", "getSpace" -> Long.valueOf(0);
                default -> false;
            };
        }
    }

    private static Path path(Object file) {
        return Path.of(((File) file).getPath());
    }

    private Object call(String method, Path path, Object[] arguments) throws IOException {
        switch (method) {
            case "list" -> {
                return overlay.names(path).stream().map(Path::toString).toArray(String[]::new);
            }
            case "delete" -> {
                return overlay.deleteIfExists(path);
            }
            case "rename" -> {
                overlay.move(path, path(arguments[1]), true, true);
                return true;
            }
            case "createDirectory" ->
                arguments[0] = overlay.create(path, Use.MAKE_FOLDER).toFile();
            case "setPermission", "setLastModifiedTime", "setReadOnly" ->
                arguments[0] = overlay.amend(path, true).toFile();
            default -> arguments[0] = overlay.look(path, true).toFile();
        }
        return arguments;
    }

    private boolean createFile(String name) throws IOException {
        try {
            Files.createFile(overlay.create(Path.of(name), Use.REPLACE));
            return true;
        } catch (FileAlreadyExistsException _) {
            return false;
        } catch (IOException | InvalidPathException e) {
            throw new IOException(StreamCalls.reason(e), e);
        }
    }
}
