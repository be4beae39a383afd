package org.jeton.generator;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jeton.runtime.program.SourceText;

/**
 * A net's file and its text.
 *
 * @param moved the paths that the net gives and that are not beside it, as it writes them
 */
public record NetFile(Path path, String text, Map<String, Path> moved) {
    private static final int MOST_BYTES = 64 << 20;

    public NetFile(Path path, String text) {
        this(path, text, Map.of());
    }

    public NetFile withText(String other) {
        return new NetFile(path, other, moved);
    }

    /**
     * Reads a net.
     *
     * @throws BadInputException if it is missing, huge or not text
     */
    public static NetFile read(Path path) {
        return new NetFile(path, readText(path));
    }

    /** UTF-8, or UTF-16 with its byte order mark. A mark stays in the text as its first character. */
    public static String readText(Path path) {
        byte[] bytes = readBytes(path);
        Charset charset = StandardCharsets.UTF_8;
        if (bytes.length >= 2 && bytes[0] + bytes[1] == -3 && bytes[0] * bytes[1] == 2) {
            charset = bytes[0] == -1 ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE;
        }
        CharsetDecoder decoder = charset.newDecoder();
        CharBuffer text = CharBuffer.allocate(bytes.length);
        boolean malformed = decoder.decode(ByteBuffer.wrap(bytes), text, true).isError();
        String read = text.flip().toString();
        if (malformed) {
            throw new FileException(new SourceText(path.toString(), read).position(read.length())
                    + ": error: this is not " + charset + " text; save the file as UTF-8");
        }
        return read;
    }

    private static byte[] readBytes(Path path) {
        if (Files.isDirectory(path)) {
            throw new FileException(path + ": error: this is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(path)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new FileException(path + ": error: the file is larger than the limit of 64 MiB");
            }
            return bytes;
        } catch (IOException e) {
            throw new FileException(path + ": error: " + FileException.reason(e));
        }
    }

    public SourceText source() {
        return new SourceText(path.toString(), text);
    }

    String fileName() {
        return String.valueOf(path.getFileName());
    }

    /** A path that the net gives, as the user would write it from here. */
    Path resolve(String relative) {
        return moved.containsKey(relative) ? moved.get(relative) : path.resolveSibling(relative);
    }
}
