package org.jeton.diagram;

import java.io.IOException;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jeton.runtime.file.AtomicFiles;

/** The content of a net's file. Reading and writing it back changes no byte. */
public record NetContent(String text, boolean byteOrderMark) {
    public static final NetContent EMPTY = new NetContent("", false);
    private static final String MARK = "\uFEFF";

    /** Refuses a file that is not UTF-8, because saving it would damage it. */
    public static NetContent read(Path file) throws IOException {
        var text = Files.readString(file);
        return text.startsWith(MARK) ? new NetContent(text.substring(1), true) : new NetContent(text, false);
    }

    public NetContent with(String newText) {
        return new NetContent(newText, byteOrderMark);
    }

    /** Replaces the file in one step, so that a crash leaves the old content or the new. Links and permissions stay. */
    public void write(Path file) throws IOException {
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        var encoded = StandardCharsets.UTF_8.newEncoder().encode(CharBuffer.wrap(byteOrderMark ? MARK + text : text));
        var bytes = new byte[encoded.remaining()];
        encoded.get(bytes);
        AtomicFiles.writeDurably(file, bytes);
    }

    /** Why reading or writing failed, in words; the JDK's own message is often just a path. */
    public static String describe(IOException failure) {
        return switch (failure) {
            case CharacterCodingException _ -> "it is not UTF-8 text";
            case AccessDeniedException _ -> "permission is denied";
            case NoSuchFileException _ -> "there is no such file or folder";
            case FileSystemException named when named.getReason() != null -> named.getReason();
            default -> String.valueOf(failure.getMessage());
        };
    }
}
