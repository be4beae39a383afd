package org.jeton.tracelog.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;

/**
 * Hands out zeroed memory that is mapped from a temporary file without a name. Another thread gets the next piece ready,
 * since that takes the system about as long as filling it takes us.
 */
final class MappedMemory implements AutoCloseable {
    static final int PIECE = 16 << 20;

    private static final int PAGE = 4096;
    private static final Executor BESIDE =
            work -> Thread.ofPlatform().name("Jeton spill").daemon().start(work);

    private final FileChannel file;
    private final ByteBuffer zeros = ByteBuffer.allocateDirect(1 << 20);
    private CompletableFuture<ByteBuffer> next;

    MappedMemory() {
        try {
            file = FileChannel.open(
                    Files.createTempFile("jeton-", ".columns"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw noRoom(e);
        }
        next = CompletableFuture.supplyAsync(this::map, BESIDE);
    }

    ByteBuffer take() {
        try {
            return next.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof UncheckedIOException failure ? failure : e;
        } finally {
            next = CompletableFuture.supplyAsync(this::map, BESIDE);
        }
    }

    private ByteBuffer map() {
        try {
            long start = file.size();
            // A full disk fails a write with an exception, but a store to a mapped hole with a crash.
            for (int done = 0; done < PIECE; ) {
                done += file.write(zeros.clear().limit(Math.min(zeros.capacity(), PIECE - done)), start + done);
            }
            ByteBuffer piece = file.map(FileChannel.MapMode.READ_WRITE, start, PIECE);
            for (int page = 0; page < PIECE; page += PAGE) {
                piece.put(page, (byte) 0);
            }
            return piece;
        } catch (IOException e) {
            throw noRoom(e);
        }
    }

    private static UncheckedIOException noRoom(IOException cause) {
        return new UncheckedIOException(new IOException(
                "cannot write the run's tables in " + System.getProperty("java.io.tmpdir") + " (" + cause.getMessage()
                        + "); make room there, or set java.io.tmpdir",
                cause));
    }

    /** What has been handed out stays, until the collector unmaps it. */
    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
