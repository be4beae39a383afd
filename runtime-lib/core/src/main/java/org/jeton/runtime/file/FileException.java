package org.jeton.runtime.file;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A file that cannot be used. The message is complete: it starts with the file's name. */
public final class FileException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public FileException(String message) {
        super(message);
    }

    /** For a file that could not be read. */
    public static FileException of(Path file, IOException failure) {
        return new FileException((failure instanceof FileSystemException named ? named.getFile() : file) + ": error: "
                + reason(failure));
    }

    /** What went wrong, in plain words. */
    public static String reason(IOException failure) {
        return switch (failure) {
            case NoSuchFileException _ -> "there is no such file or folder";
            case CharacterCodingException _ -> "it is not valid text";
            case AccessDeniedException _ -> "permission is denied";
            case FileAlreadyExistsException _ -> "a file of that name is in the way";
            case FileSystemException other when other.getReason() != null -> other.getReason();
            default -> String.valueOf(failure.getMessage());
        };
    }
}
