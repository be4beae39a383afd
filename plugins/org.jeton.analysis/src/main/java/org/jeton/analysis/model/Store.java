package org.jeton.analysis.model;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The memory of a run's columns. The first part is the process's own, and the rest is mapped from a temporary file that
 * has no name. It is unmapped only by the collector, so a thread that still reads a closed run comes to no harm.
 */
public final class Store implements AutoCloseable {
    private static final int CHUNK_BYTES = Column.CHUNK * Long.BYTES;
    private static final int IN_MEMORY = 32;
    private static final int CHUNKS_A_MAPPING = 16;

    private final Deque<LongBuffer> unused = new ArrayDeque<>();
    private final Deque<LongBuffer> returned = new ArrayDeque<>();
    private @Nullable FileChannel file;
    private @Nullable ByteBuffer zeros;
    private int handedOut;
    private boolean closed;

    public Column column() {
        return new Column(this);
    }

    static LongBuffer inMemory(int longs) {
        return ByteBuffer.allocateDirect(longs * Long.BYTES)
                .order(ByteOrder.nativeOrder())
                .asLongBuffer();
    }

    /** A whole chunk of zeros. */
    synchronized LongBuffer take() {
        LongBuffer used = returned.poll();
        if (used != null) {
            return used.put(0, zeros().asLongBuffer(), 0, Column.CHUNK);
        }
        if (handedOut++ < IN_MEMORY) {
            return inMemory(Column.CHUNK);
        }
        try {
            if (unused.isEmpty()) {
                map();
            }
            return unused.remove();
        } catch (ClosedChannelException _) {
            throw new UncheckedIOException(new InterruptedIOException("the analysis was cancelled"));
        } catch (IOException e) {
            throw new UncheckedIOException(new IOException(
                    "cannot write the run's tables in " + System.getProperty("java.io.tmpdir") + " (" + e.getMessage()
                            + "); make room there, or set java.io.tmpdir",
                    e));
        }
    }

    synchronized void giveBack(LongBuffer chunk) {
        returned.push(chunk);
    }

    private ByteBuffer zeros() {
        if (zeros == null) {
            zeros = ByteBuffer.allocateDirect(CHUNK_BYTES).order(ByteOrder.nativeOrder());
        }
        return zeros.clear();
    }

    private void map() throws IOException {
        if (closed) {
            throw new ClosedChannelException();
        }
        // An interrupt closes the channel, and leaves its mappings as they are.
        if (file == null || !file.isOpen()) {
            file = FileChannel.open(
                    Files.createTempFile("jeton-", ".columns"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        }
        long start = file.size();
        // A full disk fails a write with an exception, but a store to a mapped hole with a crash.
        for (int chunk = 0; chunk < CHUNKS_A_MAPPING; chunk++) {
            for (ByteBuffer left = zeros(); left.hasRemaining(); ) {
                var _ = file.write(left, start + (long) chunk * CHUNK_BYTES + left.position());
            }
        }
        ByteBuffer all = file.map(FileChannel.MapMode.READ_WRITE, start, (long) CHUNKS_A_MAPPING * CHUNK_BYTES);
        for (int chunk = 0; chunk < CHUNKS_A_MAPPING; chunk++) {
            unused.add(all.slice(chunk * CHUNK_BYTES, CHUNK_BYTES)
                    .order(ByteOrder.nativeOrder())
                    .asLongBuffer());
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        unused.clear();
        returned.clear();
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
