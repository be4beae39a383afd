package org.jeton.runtime.file;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The content of a text file, without its byte order mark. Reading it and writing it back changes no byte. All of Jeton
 * reads text through this class, which is written out because the runtime may use no library but the JDK.
 *
 * @param marked whether the file starts with a byte order mark, as it must for UTF-16
 */
public record TextFile(String text, Charset charset, boolean marked) {
    public static final TextFile EMPTY = new TextFile("", StandardCharsets.UTF_8, false);

    private static final String MARK = "\uFEFF";
    private static final int MOST_BYTES = 64 << 20;

    /** Refuses malformed text, because saving would damage it. */
    public static TextFile read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "this is a folder, not a file");
        }
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            Optional<Charset> marked = skipMark(in);
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new FileSystemException(file.toString(), null, "the file is larger than the limit of 64 MiB");
            }
            Charset charset = marked.orElse(StandardCharsets.UTF_8);
            CharBuffer text = CharBuffer.allocate(bytes.length);
            if (charset.newDecoder().decode(ByteBuffer.wrap(bytes), text, true).isError()) {
                List<String> before = (text.flip() + "?").lines().toList();
                throw new FileSystemException(
                        file + ":" + before.size() + ":"
                                + before.getLast().codePoints().count(),
                        null,
                        "this is not " + charset + " text; save the file as UTF-8");
            }
            return new TextFile(text.flip().toString(), charset, marked.isPresent());
        }
    }

    /** As {@link #read}, but any failure is a {@link FileException}. */
    public static TextFile readOrRefuse(Path file) {
        try {
            return read(file);
        } catch (IOException e) {
            throw FileException.of(file, e);
        }
    }

    /** The text of a stream of any length. Malformed bytes become U+FFFD. */
    public static Reader reader(InputStream bytes) throws IOException {
        InputStream in = new BufferedInputStream(bytes);
        return new InputStreamReader(in, skipMark(in).orElse(StandardCharsets.UTF_8));
    }

    /** Reads no further than a mark could match, so that a typed line is not held up. */
    private static Optional<Charset> skipMark(InputStream in) throws IOException {
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            byte[] mark = MARK.getBytes(charset);
            in.mark(mark.length);
            int matched = 0;
            while (matched < mark.length && in.read() == Byte.toUnsignedInt(mark[matched])) {
                matched++;
            }
            if (matched == mark.length) {
                return Optional.of(charset);
            }
            in.reset();
        }
        return Optional.empty();
    }

    public TextFile with(String newText) {
        return new TextFile(newText, charset, marked);
    }

    /** Replaces the file in one step, so that a crash leaves the old content or the new. Links and permissions stay. */
    public void write(Path file) throws IOException {
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        ByteBuffer encoded = charset.newEncoder().encode(CharBuffer.wrap(marked ? MARK + text : text));
        byte[] bytes = new byte[encoded.remaining()];
        encoded.get(bytes);
        AtomicFiles.writeDurably(file, bytes);
    }
}
