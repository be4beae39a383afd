package org.jeton.runtime.transport;

import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jeton.runtime.codec.Message;
import org.jspecify.annotations.Nullable;

/**
 * The machine's own MPI, through the Foreign Function API. MPI cannot leave a send or a receive open on an array that the
 * collector may move, so each byte is copied out of the heap and into it. Ranks of one host therefore copy through a
 * {@link SharedRing}, which saves the copies in between. MPI carries all else, with one receive always posted. A short
 * message's tag is its length, which saves asking for it; longer ones go in chunks that stay in the processor's cache.
 */
public final class MpiTransport extends Transport {
    /** The tag of a chunk. */
    private static final int CHUNK = (1 << 14) - 1;

    /** Added to the tag of what has found no room in a ring. The standard promises no higher tags than that gives. */
    private static final int DETOUR = 1 << 14;

    private static final int CHUNK_BYTES = 256 << 10;

    /** How long a sender waits for a receiver that takes nothing from its full ring, beside the time that a detour would take. */
    private static final long PATIENCE = TimeUnit.MICROSECONDS.toNanos(30);

    private static final int DETOUR_BYTES_A_NANOSECOND = 4;

    private final SendBuffers sends = new SendBuffers();
    private final MessageJoiner fragments = new MessageJoiner(spares());
    private final long request = NativeMemory.allocate(256);
    private final long flag = request + 8;
    private final long status = request + 16;
    private final long inbox = NativeMemory.allocate(CHUNK_BYTES);
    private final Map<Integer, SharedRing> rings;
    private final @Nullable SharedRing own;

    /** Whether some rank can reach this one only through MPI. */
    private final boolean hasRemoteSenders;

    private boolean posted;
    private boolean arrived;

    /** What has arrived through MPI comes after the ring's entries up to here. */
    private int ringMark;

    private int fragmentsReceived;

    /** The ring that was last waited for in vain, and how far its receiver was then. */
    private @Nullable SharedRing stalled;

    private long stalledAt;

    private MpiTransport(long scratch) {
        super(MpiCalls.ofWorld("MPI_Comm_rank", scratch), MpiCalls.ofWorld("MPI_Comm_size", scratch), 1);
        rings = size() == 1 ? Map.of() : HostRings.connect(rank(), scratch);
        own = rings.get(rank());
        hasRemoteSenders = own == null || own.senders() < size();
    }

    /** Starts MPI in this JVM, which can be done once. */
    public static MpiTransport start() {
        long scratch = NativeMemory.allocate(256);
        MpiCalls.init(scratch);
        return new MpiTransport(scratch);
    }

    /** Has MPI end all ranks. */
    public void abort(int code) {
        MpiCalls.abort(code);
    }

    @Override
    public void send(int target, Message message) {
        SharedRing ring = rings.get(target);
        int length = message.length();
        if (length >= CHUNK || !message.blocks().isEmpty()) {
            sendInFragments(target, ring, message);
            return;
        }
        long address = ring == null ? SharedRing.FULL : reserve(ring, length, length);
        if (ring != null && address != SharedRing.FULL) {
            NativeMemory.write(message, address);
            ring.publish(rank(), length, false);
        } else {
            long buffer = sends.take(length);
            NativeMemory.write(message, buffer + SendBuffers.PAYLOAD);
            sends.send(buffer, length, target, tagged(length, ring));
        }
    }

    private void sendInFragments(int target, @Nullable SharedRing ring, Message message) {
        for (MessageCutter rest = new MessageCutter(message); rest.hasMore(); ) {
            int count = rest.next(SharedRing.MOST_BYTES);
            long address = ring == null ? SharedRing.FULL : reserve(ring, count, rest.next(Integer.MAX_VALUE));
            if (ring != null && address != SharedRing.FULL) {
                rest.write(NativeMemory.ALL, address, count);
                ring.publish(rank(), count, true);
            } else {
                count = rest.next(CHUNK_BYTES);
                long buffer = sends.take(count);
                rest.write(NativeMemory.ALL, buffer + SendBuffers.PAYLOAD, count);
                sends.send(buffer, count, target, tagged(CHUNK, ring));
            }
        }
        spares().giveBlocksOf(message);
    }

    private static int tagged(int tag, @Nullable SharedRing ring) {
        if (ring == null) {
            return tag;
        }
        ring.beginDetour();
        return tag + DETOUR;
    }

    private long reserve(SharedRing ring, int count, int unsent) {
        long address = ring.reserve(count);
        return address != SharedRing.FULL
                ? address
                : awaitRoom(ring, count, PATIENCE + unsent / DETOUR_BYTES_A_NANOSECOND);
    }

    /** Waits for as long as the receiver is making room. That may be sending too, so this rank takes what comes meanwhile. */
    @SuppressWarnings("ThreadPriorityCheck") // The receiver may need this processor.
    private long awaitRoom(SharedRing ring, int count, long patience) {
        long seen = ring.progress();
        if (ring == stalled && seen == stalledAt) {
            return SharedRing.FULL;
        }
        for (long since = System.nanoTime(); ; ) {
            Packet packet = receive();
            if (packet != null) {
                kept.add(packet);
            }
            long address = ring.reserve(count);
            if (address != SharedRing.FULL) {
                return address;
            }
            if (ring.progress() != seen) {
                seen = ring.progress();
                since = System.nanoTime();
            } else if (System.nanoTime() - since > patience) {
                stalled = ring;
                stalledAt = seen;
                return SharedRing.FULL;
            } else if (System.nanoTime() - since > PATIENCE) {
                Thread.yield();
            }
        }
    }

    @Override
    protected @Nullable Packet receive() {
        sends.reclaim();
        SharedRing ring = own;
        Packet packet = null;
        while (packet == null) {
            if (hasArrived() && (ring == null || ring.hasReleasedUpTo(ringMark))) {
                packet = takeArrived();
            } else if (ring != null && ring.hasEntry()) {
                packet = take(ring.source(), ring.isFragment(), ring.address(), ring.length());
                ring.release();
            } else {
                break;
            }
        }
        return packet;
    }

    @Override
    public boolean peek() {
        return (own != null && own.hasEntry())
                || hasArrived()
                || !kept.isEmpty()
                || (!hasRemoteSenders && !sends.reclaim());
    }

    /** Whether the posted receive is complete. */
    private boolean hasArrived() {
        if (!arrived && (hasRemoteSenders || (own != null && own.hasDetours()))) {
            if (!posted) {
                MpiCalls.startReceive(inbox, CHUNK_BYTES, request);
                posted = true;
            }
            arrived = MpiCalls.isDone(request, flag, status);
            ringMark = arrived && own != null ? own.mark() : ringMark;
        }
        return arrived;
    }

    private @Nullable Packet takeArrived() {
        posted = false;
        arrived = false;
        int tag = NativeMemory.intAt(status + MpiCalls.ABI.tagOffset);
        if (own != null && tag >= DETOUR) {
            own.takeDetour();
        }
        boolean isChunk = (tag & CHUNK) == CHUNK;
        return take(
                NativeMemory.intAt(status + MpiCalls.ABI.sourceOffset),
                isChunk,
                inbox,
                isChunk ? CHUNK_BYTES : tag & CHUNK);
    }

    private @Nullable Packet take(int source, boolean isFragment, long address, int count) {
        if (!isFragment) {
            return new Packet(source, NativeMemory.read(address, count));
        }
        fragmentsReceived++;
        return fragments.take(source, NativeMemory.ALL, address, count);
    }

    @Override
    public void idle() {
        fragments.prepare();
    }

    @Override
    public int progress() {
        return fragmentsReceived + sends.completedLate();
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
