package org.jeton.tracelog;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The memory of an index. Its first chunk is on the heap, and the others are mapped from a temporary file that has no
 * name, so it goes with the process and nobody can truncate it. One thread writes it, and then any may read.
 */
final class LongStore implements AutoCloseable {
    private static final int CHUNK_BITS = 19;
    private static final int CHUNK = 1 << CHUNK_BITS;
    private static final int ZEROS = 256 << 10;

    private record Spill(FileChannel file, Arena arena) {}

    private final Path trace;
    private long[] first = new long[256];
    private @Nullable MemorySegment[] chunks = {};
    private @Nullable Spill spill;
    private long reserved;

    LongStore(Path trace) {
        this.trace = trace;
    }

    /** Gives the address of so many numbers. They take no room until they are set. */
    long reserve(long count) {
        reserved += count;
        return reserved - count;
    }

    /** The number must have been set. */
    long get(long address) {
        if (address < CHUNK) {
            return first[(int) address];
        }
        return Objects.requireNonNull(chunks[(int) (address >>> CHUNK_BITS)])
                .getAtIndex(ValueLayout.JAVA_LONG, address & (CHUNK - 1));
    }

    void set(long address, long value) {
        if (address < CHUNK) {
            if (address >= first.length) {
                first = Arrays.copyOf(first, (int) Math.min(CHUNK, 2 * address));
            }
            first[(int) address] = value;
            return;
        }
        int index = (int) (address >>> CHUNK_BITS);
        MemorySegment chunk = index < chunks.length ? chunks[index] : null;
        (chunk == null ? add(index) : chunk).setAtIndex(ValueLayout.JAVA_LONG, address & (CHUNK - 1), value);
    }

    private MemorySegment add(int index) {
        if (index >= chunks.length) {
            chunks = Arrays.copyOf(chunks, 2 * index);
        }
        try {
            MemorySegment chunk = map();
            chunks[index] = chunk;
            return chunk;
        } catch (ClosedByInterruptException e) {
            throw new UncheckedIOException(ProgressStage.cancellation());
        } catch (IOException e) {
            throw new UncheckedIOException(new TraceException(
                    trace,
                    "cannot write the trace's index in " + System.getProperty("java.io.tmpdir") + " (" + e.getMessage()
                            + "); make room there, or set java.io.tmpdir",
                    e));
        }
    }

    private MemorySegment map() throws IOException {
        if (spill == null) {
            spill = new Spill(
                    FileChannel.open(
                            Files.createTempFile("jeton-", ".index"),
                            StandardOpenOption.READ,
                            StandardOpenOption.WRITE,
                            StandardOpenOption.DELETE_ON_CLOSE),
                    Arena.ofShared());
        }
        long start = spill.file.size();
        long bytes = (long) CHUNK * Long.BYTES;
        // A full disk fails a write with an exception, but a store to a mapped hole with a crash.
        ByteBuffer zeros = ByteBuffer.allocate(ZEROS);
        for (long done = 0; done < bytes; ) {
            done += spill.file.write(zeros.clear().limit((int) Math.min(ZEROS, bytes - done)), start + done);
        }
        return spill.file.map(FileChannel.MapMode.READ_WRITE, start, bytes, spill.arena);
    }

    @Override
    public synchronized void close() {
        Spill open = spill;
        spill = null;
        if (open != null) {
            open.arena.close();
            try {
                open.file.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
