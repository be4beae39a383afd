package org.jeton.runtime.trace;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Consumer;
import java.util.zip.CRC32C;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.state.BinaryText;
import org.jeton.runtime.terminal.Outcome;
import org.jspecify.annotations.Nullable;

/** A trace being written. Every block goes to the system at once, so it outlives this process. */
public final class TraceFile implements BlockSink {
    private static final byte[] MAGIC = TraceFormat.MAGIC.getBytes(StandardCharsets.US_ASCII);

    private final Path path;
    private final Consumer<String> warnings;
    private final ByteBuffer head = ByteBuffer.allocate(TraceFormat.BLOCK_HEAD);
    private final CRC32C checksum = new CRC32C();

    /** A channel would be closed by the interrupt of a worker, and on Windows a {@code FileOutputStream} forbids renaming. */
    private @Nullable OutputStream out;

    /** Set while the trace is a draft beside an older one. */
    private @Nullable Replacement replacement;

    /** Whether nothing was at the path before. */
    private boolean isNew;

    /** The ranks whose initial state has yet to come. */
    private final BitSet awaited = new BitSet();

    private final int ranks;
    private boolean failedToStart;

    private record Replacement(Path draft, Path target) {}

    /**
     * Starts a trace. An older one at that path is replaced only once the run has started.
     *
     * @throws BadInputException if the path cannot be written, or holds something else
     */
    public TraceFile(Path path, TraceHeader header, Consumer<String> warnings) {
        this.path = path;
        this.warnings = warnings;
        ranks = header.ranks();
        awaited.set(0, ranks);
        try {
            boolean exists = Files.exists(path);
            boolean stream = exists
                    && Files.readAttributes(path, BasicFileAttributes.class).isOther();
            if (exists && !stream && !isTrace(path)) {
                throw new BadInputException(
                        path + " exists and is not a trace, so it is not replaced; give --trace another path");
            }
            Path target = exists && !stream ? path.toRealPath() : path.toAbsolutePath();
            Path draft = stream ? target : AtomicFiles.draftBeside(target);
            out = Files.newOutputStream(draft);
            put(
                    ByteBuffer.allocate(MAGIC.length + Integer.BYTES)
                            .put(MAGIC)
                            .putInt(TraceFormat.VERSION)
                            .array(),
                    0,
                    MAGIC.length + Integer.BYTES);
            write(TraceFormat.HEADER, -1, header.toBytes());
            if (!stream && out == null) {
                Files.delete(draft);
            } else if (!stream && exists) {
                // For a launch that ends in an exception.
                new File(draft.toString()).deleteOnExit();
                replacement = new Replacement(draft, target);
            } else if (!stream) {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
                isNew = true;
            }
        } catch (IOException e) {
            String reason = FileException.reason(e);
            throw new BadInputException("cannot write the trace " + path + ": " + reason, e);
        }
    }

    /** Whether a file begins as a trace does, or is empty. */
    private static boolean isTrace(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = in.readNBytes(MAGIC.length);
            return start.length == 0 || Arrays.equals(start, MAGIC);
        }
    }

    @Override
    public synchronized void write(int kind, int rank, byte[] bytes, int offset, int length) {
        head.clear().put((byte) kind).putInt(rank).putInt(length);
        checksum.reset();
        checksum.update(head.array(), 0, head.position());
        checksum.update(bytes, offset, length);
        put(head.putInt((int) checksum.getValue()).array(), 0, TraceFormat.BLOCK_HEAD);
        put(bytes, offset, length);
        failedToStart |= kind == TraceFormat.FAILED_START;
        if (kind == TraceFormat.STEPS && rank >= 0) {
            awaited.clear(rank);
            if (awaited.isEmpty()) {
                settle(true);
            }
        }
    }

    /** Puts the draft in the older trace's place, or drops it. */
    private void settle(boolean started) {
        Replacement pending = replacement;
        replacement = null;
        try {
            if (pending != null && started) {
                AtomicFiles.move(pending.draft, pending.target);
            } else if (pending != null) {
                Files.delete(pending.draft);
                warnings.accept("note: the run did not start, so " + path + " is still the earlier trace\n");
            }
        } catch (IOException e) {
            warnings.accept("warning: cannot replace the earlier trace " + path + ": " + e.getMessage() + "\n");
        }
    }

    private void put(byte[] bytes, int offset, int length) {
        try {
            if (out != null) {
                out.write(bytes, offset, length);
            }
        } catch (IOException e) {
            warnings.accept("warning: tracing has stopped, and the run goes on: cannot write " + path + ": "
                    + e.getMessage() + "\n");
            close();
        }
    }

    /** Writes how the run ended. Later blocks are dropped. */
    public synchronized void end(int exitCode, String report) {
        write(TraceFormat.END, -1, BinaryText.bytesOf(end -> {
            end.writeInt(exitCode);
            BinaryText.write(end, report);
        }));
        close();
        // A firing may fail on one rank while another is still making its initial tokens.
        boolean started = !failedToStart && awaited.cardinality() < ranks;
        settle(started);
        if (isNew && !started && exitCode == Outcome.BAD_INPUT) {
            remove();
        }
    }

    /** A run that was refused has nothing to show. */
    private void remove() {
        try {
            Files.deleteIfExists(path);
        } catch (IOException e) {
            warnings.accept("warning: cannot remove the empty trace " + path + ": " + FileException.reason(e) + "\n");
        }
    }

    private void close() {
        try (OutputStream _ = out) {
            out = null;
        } catch (IOException e) {
            warnings.accept("warning: the trace " + path + " may be incomplete: " + e.getMessage() + "\n");
        }
    }
}
