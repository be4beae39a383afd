package org.jeton.tracelog;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jeton.runtime.file.FileException;

/**
 * A trace's file up to its length at opening, for any thread. It is not mapped, since another process may truncate it,
 * and not a channel, which the interrupt of one reader would close for all. On Windows a {@code RandomAccessFile} would keep the next run from
 * replacing it.
 */
final class TraceSource implements AutoCloseable {
    final Path path;
    final long length;
    private final InputStream file;
    private long at;

    TraceSource(Path path) throws IOException {
        this.path = path;
        if (Files.isDirectory(path)) {
            throw new TraceException(path, "this is a folder, not a trace");
        }
        if (Files.notExists(path)) {
            throw new TraceException(path, "there is no such file");
        }
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new TraceException(path, "this is a pipe or a device; save the trace to a file first");
        }
        try {
            length = Files.size(path);
            file = Files.newInputStream(path);
        } catch (IOException e) {
            throw new TraceException(path, "cannot read the trace: " + FileException.reason(e), e);
        }
    }

    synchronized void read(long position, byte[] into, int count) {
        try {
            // A file's stream skips backwards too.
            at += file.skip(position - at);
            int read = at == position ? file.readNBytes(into, 0, count) : 0;
            at += read;
            if (read < count) {
                throw new EOFException();
            }
        } catch (IOException e) {
            String cause = e instanceof EOFException
                    ? "the trace has become shorter since it was opened"
                    : "cannot read the trace: " + e.getMessage();
            TraceException failure = new TraceException(path, cause, e);
            throw new UncheckedIOException(failure.getMessage(), failure);
        }
    }

    @Override
    public synchronized void close() {
        try {
            file.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
