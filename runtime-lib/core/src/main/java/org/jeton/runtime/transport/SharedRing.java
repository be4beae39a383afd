package org.jeton.runtime.transport;

/**
 * One process's view of a rank's ring of messages in shared memory, which any rank of the host may append to. An entry has a
 * slot, and a longer one a stretch of the data area too. A position is the number of slots before it in its upper half, and
 * of the data's bytes in its lower; both wrap round.
 *
 * <p>A sender that finds no room takes a detour through MPI. Nothing enters the ring until the receiver has taken all detours.
 */
final class SharedRing {
    /** From {@link #reserve}. */
    static final long FULL = -1;

    /** The most bytes in an entry. Several fit in the ring, so that both ends copy at once. */
    static final int MOST_BYTES = 32 << 10;

    private static final int SLOTS = 2048;
    private static final int DATA_BYTES = 256 << 10;

    /** Processors fetch their cache lines in pairs. */
    private static final int LINES = 128;

    private static final int TAIL = 0;
    private static final int HEAD = LINES;
    private static final int DETOURS_BEGUN = 2 * LINES;
    private static final int DETOURS_TAKEN = DETOURS_BEGUN + Long.BYTES;
    private static final int SENDERS = DETOURS_TAKEN + Long.BYTES;
    private static final int FIRST_SLOT = 3 * LINES;
    private static final int DATA = FIRST_SLOT + SLOTS * LINES;

    /** The size of the memory, which must be zeros at first. */
    static final int BYTES = DATA + DATA_BYTES;

    // A slot starts with a stamp, which is written last: its number plus 1, the flag of a fragment, and the count.
    private static final int SOURCE = Long.BYTES;
    private static final int PAYLOAD = SOURCE + Integer.BYTES;
    private static final int FRAGMENT = 1 << 30;

    private final long base;

    /** The receiver's position; for a sender, as last seen. */
    private long head;

    /** For a sender, the position after its last entry. */
    private long tail;

    /** For the receiver, the stamp of the entry at its position. */
    private int stamp;

    SharedRing(long base) {
        this.base = base;
    }

    private long read(int offset) {
        return NativeMemory.getAcquire(base + offset);
    }

    private void count(int offset) {
        for (boolean counted = false; !counted; ) {
            long before = read(offset);
            counted = NativeMemory.compareAndSet(base + offset, before, before + 1);
        }
    }

    private static int slots(long position) {
        return (int) (position >>> Integer.SIZE);
    }

    private long slotAt(int number) {
        return base + FIRST_SLOT + (long) (number & (SLOTS - 1)) * LINES;
    }

    private static int stretch(int count) {
        return count <= LINES - PAYLOAD ? 0 : (count + LINES - 1) & -LINES;
    }

    /** The position after an entry. A stretch that would go round the end begins at the start. */
    private static long after(long position, int count) {
        int room = DATA_BYTES - ((int) position & (DATA_BYTES - 1));
        int data = (int) position + (stretch(count) > room ? room : 0) + stretch(count);
        return (long) (slots(position) + 1) << Integer.SIZE | Integer.toUnsignedLong(data);
    }

    /** The address of the bytes of the entry that ends at a position. */
    private long payloadBefore(long position, int count) {
        return stretch(count) == 0
                ? slotAt(slots(position) - 1) + PAYLOAD
                : base + DATA + (((int) position - stretch(count)) & (DATA_BYTES - 1));
    }

    private boolean fits(long position) {
        return slots(position) - slots(head) <= SLOTS && (int) position - (int) head <= DATA_BYTES;
    }

    /** Gives the address for an entry's bytes, after which {@link #publish} must follow; or {@link #FULL}. */
    long reserve(int count) {
        while (!hasDetours()) {
            long start = read(TAIL);
            long end = after(start, count);
            // Once others have sent, the head as last seen may be whole rounds behind.
            if (start != tail || !fits(end)) {
                head = read(HEAD);
            }
            if (!fits(end)) {
                break;
            }
            if (NativeMemory.compareAndSet(base + TAIL, start, end)) {
                tail = end;
                return payloadBefore(end, count);
            }
        }
        return FULL;
    }

    void publish(int source, int count, boolean isFragment) {
        long slot = slotAt(slots(tail) - 1);
        NativeMemory.setInt(slot + SOURCE, source);
        NativeMemory.setRelease(slot, (long) slots(tail) << Integer.SIZE | (isFragment ? FRAGMENT : 0) | count);
    }

    /** Whether the receiver has an entry, which the next methods then describe. */
    boolean hasEntry() {
        long written = NativeMemory.getAcquire(slotAt(slots(head)));
        stamp = (int) written;
        return slots(written) == slots(head) + 1;
    }

    boolean isFragment() {
        return (stamp & FRAGMENT) != 0;
    }

    int length() {
        return stamp & ~FRAGMENT;
    }

    int source() {
        return NativeMemory.intAt(slotAt(slots(head)) + SOURCE);
    }

    long address() {
        return payloadBefore(after(head, length()), length());
    }

    /** The receiver is done with its entry. */
    void release() {
        head = after(head, length());
        NativeMemory.setRelease(base + HEAD, head);
    }

    /** A mark behind all entries that have been reserved so far. */
    int mark() {
        return slots(read(TAIL));
    }

    boolean hasReleasedUpTo(int mark) {
        return slots(head) - mark >= 0;
    }

    void beginDetour() {
        count(DETOURS_BEGUN);
    }

    void takeDetour() {
        count(DETOURS_TAKEN);
    }

    boolean hasDetours() {
        return read(DETOURS_TAKEN) != read(DETOURS_BEGUN);
    }

    /** A number that changes whenever the receiver has taken something. */
    long progress() {
        return read(HEAD) + read(DETOURS_TAKEN);
    }

    /** One more process will send this way. */
    void join() {
        count(SENDERS);
    }

    long senders() {
        return read(SENDERS);
    }
}
