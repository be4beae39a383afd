package org.jeton.tracelog.run;

/** A run's firings, numbered from 0 in the order of their starts. Times are nanoseconds since the run's start. */
public final class Firings {
    static final int START = 0;
    static final int END = 1;
    static final int READY = 2;
    static final int WHO = 3;
    static final int LINKS = 4;
    static final int WIDTH = 5;

    /** In the transition's half of {@link #WHO}, until the firing finishes. */
    static final int RUNNING = 1 << 30;

    /** Row by row, so that a firing is one cache line. */
    final Column rows;

    /** For a collective firing, the number of its meeting plus 1; and for each meeting, the firing that came to it last. */
    final Column meetings;

    final Column lastMembers;

    /** For a collective firing, the time of its code plus 1, if the trace has that. */
    final Column codeTimes;

    /** For a firing that flow control has held, the rank whose window was full, plus 1. */
    final Column fullWindows;

    final Column packingTimes;

    int count;
    int dependencies;

    Firings(Store store) {
        rows = store.column();
        meetings = store.column();
        lastMembers = store.column();
        codeTimes = store.column();
        fullWindows = store.column();
        packingTimes = store.column();
    }

    long field(int firing, int field) {
        return rows.get((long) firing * WIDTH + field);
    }

    public int count() {
        return count;
    }

    public long start(int firing) {
        return field(firing, START);
    }

    /** The run's end for a firing that has not finished. */
    public long end(int firing) {
        return field(firing, END);
    }

    public long duration(int firing) {
        return end(firing) - start(firing);
    }

    /** When the last of its tokens reached its rank. */
    public long ready(int firing) {
        return field(firing, READY);
    }

    public boolean isFinished(int firing) {
        return (Column.high(field(firing, WHO)) & RUNNING) == 0;
    }

    public int transition(int firing) {
        return Column.high(field(firing, WHO)) & ~RUNNING;
    }

    /** An index into the run's workers. */
    public int worker(int firing) {
        return (int) field(firing, WHO);
    }

    /** The number of the step that starts it; 0 in another tool's trace. */
    public long step(int firing) {
        return field(firing, LINKS) >>> Integer.SIZE;
    }

    /** Its dependencies are those from this one up to, but not including, {@link #dependenciesEnd}. */
    public int firstDependency(int firing) {
        return (int) field(firing, LINKS);
    }

    public int dependenciesEnd(int firing) {
        return firing + 1 < count ? firstDependency(firing + 1) : dependencies;
    }

    /** The firings of one collective, one on each member, share a number; any other has -1. */
    public int meeting(int firing) {
        return (int) meetings.get(firing) - 1;
    }

    /** The firing that came last to a collective firing's meeting; for any other, itself. */
    public int lastMember(int firing) {
        int meeting = meeting(firing);
        return meeting < 0 ? firing : (int) lastMembers.get(meeting);
    }

    /** Whether it is a collective firing whose code's time is known. Otherwise that counts as part of the exchange. */
    public boolean knowsArrival(int firing) {
        return codeTimes.get(firing) > 0;
    }

    /** When its code had run: for a collective firing, when it began to wait for the other members; else its end. */
    public long waitFrom(int firing) {
        return meeting(firing) < 0 ? end(firing) : Math.min(end(firing), arrival(firing));
    }

    long arrival(int firing) {
        return start(firing) + Math.max(0, codeTimes.get(firing) - 1);
    }

    /** When the last member came to a collective firing's meeting, and their exchange began; else its end. */
    public long waitUntil(int firing) {
        return meeting(firing) < 0 ? end(firing) : Math.min(end(firing), arrival(lastMember(firing)));
    }

    /** Its duration without any waiting for other members. */
    public long work(int firing) {
        return meeting(firing) < 0 ? duration(firing) : duration(firing) - (waitUntil(firing) - waitFrom(firing));
    }

    /** The part of its code's time that went to packing tokens for other ranks; 0 if the trace does not tell. */
    public long packing(int firing) {
        long nanos = packingTimes.get(firing);
        return nanos == 0 ? 0 : Math.min(nanos, waitFrom(firing) - start(firing));
    }

    /** The rank whose full window kept it from starting sooner, or -1. */
    public int fullWindow(int firing) {
        return (int) fullWindows.get(firing) - 1;
    }

    /** The first firing that starts at or after a time, or {@link #count}. */
    public int firstFrom(long time) {
        return BinarySearch.first(0, count, firing -> start(firing) >= time);
    }
}
