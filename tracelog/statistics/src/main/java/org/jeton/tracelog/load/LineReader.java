package org.jeton.tracelog.load;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jeton.runtime.file.TextFile;
import org.jeton.tracelog.TraceException;
import org.jeton.tracelog.run.WorkProgress;
import org.jspecify.annotations.Nullable;

/** The lines of a text file, which may be compressed with gzip and end its lines in any way. */
final class LineReader implements Closeable {
    static final int LONGEST_LINE = 1 << 20;

    private final Path path;
    private final WorkProgress progress;
    private final SeekableByteChannel channel;
    private final Reader in;
    private final char[] buffer = new char[1 << 16];
    private final StringBuilder text = new StringBuilder();
    private int at;
    private int filled;
    private long line;
    private boolean afterReturn;
    private boolean unended;
    private boolean truncated;
    private boolean ended;

    /** Gives all that can be had of data that end too early. */
    private final class Unzipping extends GZIPInputStream {
        Unzipping(InputStream bytes) throws IOException {
            super(bytes, 1 << 16);
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            try {
                return truncated ? -1 : super.read(into, offset, length);
            } catch (EOFException _) {
                truncated = true;
                return -1;
            }
        }
    }

    LineReader(Path path, WorkProgress progress) throws IOException {
        this.path = path;
        this.progress = progress;
        channel = Files.newByteChannel(path);
        try {
            in = decode(Channels.newInputStream(channel));
        } catch (ZipException | EOFException _) {
            channel.close();
            throw new TraceException(path, "the compressed file is damaged in its beginning");
        }
    }

    private Reader decode(InputStream raw) throws IOException {
        InputStream bytes = new BufferedInputStream(raw);
        if (peek(bytes) == 0x1f8b) {
            bytes = new BufferedInputStream(new Unzipping(bytes));
        }
        return TextFile.reader(bytes);
    }

    private static int peek(InputStream bytes) throws IOException {
        bytes.mark(2);
        int both = bytes.read() << 8 | bytes.read();
        bytes.reset();
        return both;
    }

    /** At least so many characters from a file's beginning, if it has them. */
    static String opening(Path path, int length) throws IOException {
        try (LineReader file = new LineReader(path, WorkProgress.NONE)) {
            StringBuilder start = new StringBuilder();
            while (start.length() < length && file.fill()) {
                start.append(file.buffer, 0, file.filled);
            }
            return start.toString();
        }
    }

    private boolean fill() throws IOException {
        progress.report((double) channel.position() / (double) Math.max(1, channel.size()));
        at = 0;
        try {
            filled = Math.max(0, in.read(buffer));
        } catch (ZipException e) {
            throw error("the compressed file is damaged (" + e.getMessage() + ")");
        }
        return filled > 0;
    }

    /** Null at the end. */
    @Nullable
    String next() throws IOException {
        text.setLength(0);
        while (at < filled || fill()) {
            if (afterReturn && buffer[at] == '\n') {
                at++;
            }
            afterReturn = false;
            int from = at;
            while (at < filled && buffer[at] != '\n' && buffer[at] != '\r') {
                at++;
            }
            if (text.append(buffer, from, at - from).length() > LONGEST_LINE) {
                line++;
                throw error("the line is longer than the limit of " + LONGEST_LINE + " characters");
            }
            if (at < filled) {
                afterReturn = buffer[at++] == '\r';
                return finished();
            }
        }
        ended = true;
        unended |= !text.isEmpty();
        return text.isEmpty() ? null : finished();
    }

    private String finished() {
        line++;
        return text.toString();
    }

    /** The number of the present line. */
    long line() {
        return line;
    }

    Path path() {
        return path;
    }

    /** Whether the present line is the last and has no line break, as in a file that was cut. */
    boolean isUnended() {
        return unended;
    }

    /** Whether the lines have reached the end of compressed data that end too early. */
    boolean isCut() {
        return truncated && ended;
    }

    /** The finite number that a field of the present line must hold. */
    double number(String field, String value) throws IOException {
        double number = Fields.number(value);
        if (!Double.isFinite(number)) {
            throw error(field + " must be a number, but is " + Fields.show(value));
        }
        return number;
    }

    /** A problem in the present line. */
    IOException error(String cause) {
        return new TraceException(path, Math.max(1, line), cause);
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            in.close();
        }
    }
}
