package org.jeton.tracelog;

import java.util.Arrays;
import org.jeton.runtime.trace.TraceFormat;

/** One rank in a merge: how far its records have been read, the head of the next one, and its state. */
final class RankLane {
    /** As a kind: there is no further record. As a transition: the worker is free. */
    static final int NONE = -1;

    /** What the windows of all lanes may hold together, and the bounds of one. */
    private static final int ALL_WINDOWS = 4 << 20;

    private static final int LEAST_WINDOW = 2 << 10;
    private static final int MOST_WINDOW = 128 << 10;

    final int rank;
    final WindowedReader in;

    /** Its CPU workers, and after them its devices. */
    final int workers;

    /** For each place, the tokens that have ever come and gone. Empty if the rank has no record. */
    long[] arrived = {};

    long[] left = {};

    /** For each worker up to the highest that has worked: its transition, and where its start values are. */
    int[] running = {NONE};

    long[] valuesAt = {0};

    /** The set of ranks that its collective still waits for, or {@link #NONE}; and whether one has yet to finish. */
    int awaited = NONE;

    boolean meeting;

    /** Whether its head waits for a cause. */
    boolean parked;

    // The head. Its kind is START, FINISH, QUIT, RECEIVE or NONE; its time is aligned, and counted from the origin.
    int kind = NONE;
    int worker;
    int transition;
    int source;
    int place;
    long time;
    boolean timed;

    /** Whether it is the start of a firing that had taken its tokens before the trace began. */
    boolean underWay;

    private final RunShape shape;
    private final RankBlocks rankBlocks;
    private final ClockCorrection correction;
    private long origin;
    private int block = -1;

    /** Where the head starts; negative once it has been taken. */
    private long headAt = -1;

    /** On the rank's own clock: the time of the last record that was taken, and the head's. */
    private long clock;

    private long headClock;

    RankLane(TraceBlocks blocks, int rank) {
        this.rank = rank;
        shape = blocks.shape;
        rankBlocks = blocks.byRank.get(rank);
        workers = shape.workers + rankBlocks.devices.size();
        correction = blocks.corrections.get(rank);
        in = new WindowedReader(blocks.source, Math.clamp(ALL_WINDOWS / shape.ranks, LEAST_WINDOW, MOST_WINDOW));
    }

    long size(int of) {
        return arrived[of] - left[of];
    }

    boolean precedes(RankLane other) {
        return time < other.time || (time == other.time && rank < other.rank);
    }

    private boolean hasRecord() {
        while (in.remaining() == 0) {
            if (block + 1 == rankBlocks.steps.size()) {
                return false;
            }
            block++;
            in.range(rankBlocks.steps.get(block));
        }
        return true;
    }

    /** Reads the initial record up to its labels, and tells whether there is one. */
    boolean readInitial() {
        if (!hasRecord()) {
            return false;
        }
        if (in.number() != TraceFormat.INITIAL || in.remaining() < shape.places) {
            throw in.damage();
        }
        clock = in.signed();
        arrived = new long[shape.places];
        left = new long[shape.places];
        for (int i = 0; i < shape.places; i++) {
            arrived[i] = in.count();
        }
        return true;
    }

    /** Drops the rank's state and all its records. */
    void clear() {
        arrived = new long[0];
        left = new long[0];
        block = rankBlocks.steps.size() - 1;
        long end = block < 0 ? 0 : rankBlocks.steps.get(block).end();
        in.range(end, end);
    }

    long alignedClock() {
        return correction.aligned(clock);
    }

    void countFrom(long runStart) {
        origin = runStart;
        time = alignedClock() - origin;
    }

    /** Reads the head of the next step's record. */
    void peek() {
        while (hasRecord()) {
            headAt = in.position();
            int code = in.below(TraceFormat.START + shape.transitions.length);
            if (code == TraceFormat.WORKER) {
                serve(in.below(workers));
            } else {
                readHead(code);
                return;
            }
        }
        headAt = -1;
        kind = NONE;
    }

    private void readHead(int code) {
        underWay = code == TraceFormat.UNDER_WAY;
        if (code >= TraceFormat.START) {
            kind = TraceFormat.START;
            transition = code - TraceFormat.START;
            readTime(shape.transitions[transition].timed);
        } else if (code == TraceFormat.RECEIVE) {
            kind = code;
            readTime(true);
            source = in.below(shape.ranks);
            transition = in.below(shape.transitions.length);
            place = in.below(shape.places);
        } else if (code >= TraceFormat.FINISH && code <= TraceFormat.QUIT && running[worker] != NONE) {
            kind = code == TraceFormat.QUIT ? code : TraceFormat.FINISH;
            transition = running[worker];
            readTime(code != TraceFormat.FINISH);
        } else if (underWay) {
            kind = TraceFormat.START;
            readTime(true);
            transition = in.below(shape.transitions.length);
        } else {
            throw in.damage();
        }
    }

    private void readTime(boolean recorded) {
        timed = recorded;
        headClock = clock;
        if (recorded) {
            long elapsed = in.number();
            if (elapsed < 0) {
                throw in.damage();
            }
            headClock += elapsed;
            time = correction.aligned(headClock) - origin;
        }
    }

    private void serve(int next) {
        worker = next;
        int known = running.length;
        if (next >= known) {
            running = Arrays.copyOf(running, Math.min(workers, 2 * next));
            valuesAt = Arrays.copyOf(valuesAt, running.length);
            Arrays.fill(running, known, running.length, NONE);
        }
    }

    /** The head is the step that comes next. Its fields stay until the next {@link #peek}. */
    void take() {
        clock = headClock;
        headAt = -1;
    }

    void save(LongList to) {
        to.add(block);
        to.add(headAt < 0 ? in.position() : headAt);
        to.add(clock);
        to.add(awaited);
        to.add(meeting ? 1 : 0);
        for (int each = 0; each < running.length; each++) {
            if (running[each] != NONE) {
                to.add(each);
                to.add(running[each]);
                to.add(valuesAt[each]);
            }
        }
        to.add(NONE);
        to.add(worker);
        to.add(arrived.length);
        for (int i = 0; i < arrived.length; i++) {
            to.add(arrived[i]);
            to.add(left[i]);
        }
    }

    void restore(LongList.Reader from) {
        block = from.nextInt();
        in.range(from.next(), block < 0 ? 0 : rankBlocks.steps.get(block).end());
        clock = from.next();
        awaited = from.nextInt();
        meeting = from.next() != 0;
        for (int each = from.nextInt(); each != NONE; each = from.nextInt()) {
            serve(each);
            running[each] = from.nextInt();
            valuesAt[each] = from.next();
        }
        serve(from.nextInt());
        arrived = new long[from.nextInt()];
        left = new long[arrived.length];
        for (int i = 0; i < arrived.length; i++) {
            arrived[i] = from.next();
            left[i] = from.next();
        }
    }
}
