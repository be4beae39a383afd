package org.jeton.sandbox;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.util.Set;
import org.jeton.sandbox.jdk.Interceptor;

/** Leads to the overlay the streams of {@code java.io}, and the loading of a native library that the net has unpacked. */
record StreamCalls(FileOverlay overlay) implements Interceptor {
    /** The bit for reading and writing in the mode of a {@code RandomAccessFile}. */
    private static final int READ_WRITE = 2;

    @Override
    public Object intercept(Object receiver, String method, Object[] arguments) throws IOException {
        if (receiver instanceof Runtime) {
            arguments[1] = overlay.look(Path.of((String) arguments[1]), true).toString();
            return arguments;
        }
        Set<OpenOption> options =
                switch (receiver) {
                    case FileOutputStream _ ->
                        Set.of(WRITE, CREATE, (boolean) arguments[1] ? APPEND : TRUNCATE_EXISTING);
                    case RandomAccessFile _ when ((int) arguments[1] & READ_WRITE) != 0 -> Set.of(READ, WRITE, CREATE);
                    default -> Set.of(READ);
                };
        String name = (String) arguments[0];
        try {
            arguments[0] = overlay.open(Path.of(name), options).toString();
            return arguments;
        } catch (IOException | InvalidPathException e) {
            throw new FileNotFoundException(name + " (" + reason(e) + ")");
        }
    }

    /** In the system's words. */
    static String reason(Exception failure) {
        return switch (failure) {
            case NoSuchFileException _ -> "No such file or directory";
            case AccessDeniedException _ -> "Permission denied";
            case FileSystemException other -> String.valueOf(other.getReason());
            default -> String.valueOf(failure.getMessage());
        };
    }
}
