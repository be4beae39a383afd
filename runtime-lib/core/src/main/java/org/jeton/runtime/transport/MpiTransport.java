package org.jeton.runtime.transport;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.concurrent.locks.LockSupport;
import org.jeton.runtime.codec.Message;
import org.jspecify.annotations.Nullable;

/**
 * The machine's own MPI, through the Foreign Function API. One receive is always posted. A short message's tag is its
 * length, which saves asking for it; longer ones go in chunks that stay in the processor's cache.
 */
public final class MpiTransport implements Transport {
    /** The tag of a chunk. The standard promises tags up to this. */
    private static final int CHUNK = 32767;

    private static final int CHUNK_BYTES = 256 << 10;

    private final int rank;
    private final int size;
    private final SendBuffers sends;
    private final LongMessages assemblies = new LongMessages();
    private final long request = MpiCalls.allocate(256);
    private final long flag = request + 8;
    private final long status = request + 16;
    private final long inbox = MpiCalls.allocate(CHUNK_BYTES);
    private boolean posted;
    private boolean arrived;
    private int chunksReceived;

    /** Starts MPI in this JVM, which can be done once. */
    public MpiTransport() {
        MpiCalls.init(flag);
        rank = MpiCalls.ofWorld("MPI_Comm_rank", flag);
        size = MpiCalls.ofWorld("MPI_Comm_size", flag);
        sends = new SendBuffers(size);
    }

    /** Has MPI end all ranks. */
    public void abort(int code) {
        MpiCalls.abort(code);
    }

    @Override
    public int rank() {
        return rank;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public void send(int target, Message message) {
        int length = message.length();
        if (length >= CHUNK || !message.blocks().isEmpty()) {
            LongMessages.split(message, CHUNK_BYTES, part -> sendChunk(target, part));
            return;
        }
        long buffer = sends.take(length);
        MemorySegment.copy(
                message.bytes(), 0, MpiCalls.MEMORY, ValueLayout.JAVA_BYTE, buffer + SendBuffers.PAYLOAD, length);
        sends.send(buffer, length, target, length);
    }

    private void sendChunk(int target, MemorySegment part) {
        int count = (int) part.byteSize();
        long buffer = sends.take(count);
        MemorySegment.copy(part, 0, MpiCalls.MEMORY, buffer + SendBuffers.PAYLOAD, count);
        sends.send(buffer, count, target, CHUNK);
    }

    @Override
    public @Nullable Packet poll() {
        sends.reclaim();
        while (true) {
            if (!posted) {
                MpiCalls.startReceive(inbox, CHUNK_BYTES, request);
                posted = true;
            }
            if (!peek()) {
                return null;
            }
            posted = false;
            arrived = false;
            Packet packet = take(
                    MpiCalls.intAt(status + MpiCalls.ABI.sourceOffset),
                    MpiCalls.intAt(status + MpiCalls.ABI.tagOffset));
            if (packet != null) {
                return packet;
            }
        }
    }

    @Override
    public boolean peek() {
        arrived = arrived || (posted && MpiCalls.isDone(request, flag, status));
        return arrived || !posted;
    }

    private @Nullable Packet take(int source, int tag) {
        if (tag == CHUNK) {
            chunksReceived++;
            return assemblies.take(source, MpiCalls.MEMORY.asSlice(inbox, CHUNK_BYTES));
        }
        byte[] bytes = new byte[tag];
        MemorySegment.copy(MpiCalls.MEMORY, ValueLayout.JAVA_BYTE, inbox, bytes, 0, tag);
        return new Packet(source, new Message(bytes, tag));
    }

    @Override
    public void idle() {
        assemblies.prepare();
    }

    @Override
    public int progress() {
        return chunksReceived + sends.completedLate();
    }

    @Override
    public void close() {
        while (!sends.reclaim()) {
            LockSupport.parkNanos(50_000);
        }
        if (posted && !arrived) {
            MpiCalls.call("MPI_Cancel", request, 0, 0, 0);
            MpiCalls.call("MPI_Wait", request, status, 0, 0);
        }
        MpiCalls.call("MPI_Finalize", 0, 0, 0, 0);
    }
}
