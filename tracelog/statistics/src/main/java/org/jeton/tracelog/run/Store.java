package org.jeton.tracelog.run;

import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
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
    private static final long[] ZEROS = new long[Column.CHUNK];

    private final Deque<LongBuffer> unused = new ArrayDeque<>();
    private final Deque<LongBuffer> returned = new ArrayDeque<>();
    private @Nullable MappedMemory spill;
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
            return used.put(0, ZEROS);
        }
        if (handedOut++ < IN_MEMORY) {
            return inMemory(Column.CHUNK);
        }
        if (unused.isEmpty()) {
            refill();
        }
        return unused.remove();
    }

    synchronized void giveBack(LongBuffer chunk) {
        returned.push(chunk);
    }

    private void refill() {
        if (closed) {
            throw new UncheckedIOException(new InterruptedIOException("the run has been closed"));
        }
        if (spill == null) {
            spill = new MappedMemory();
        }
        ByteBuffer piece = spill.take();
        for (int from = 0; from < MappedMemory.PIECE; from += CHUNK_BYTES) {
            unused.add(piece.slice(from, CHUNK_BYTES)
                    .order(ByteOrder.nativeOrder())
                    .asLongBuffer());
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        unused.clear();
        returned.clear();
        if (spill != null) {
            spill.close();
        }
    }
}
