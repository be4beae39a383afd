package org.jeton.tracelog.run;

/** A run's packets, numbered from 0 in the order in which they were sent. */
public final class Packets {
    static final int SENT = 0;
    static final int RECEIVED = 1;
    static final int BYTES = 2;
    static final int RANKS = 3;
    static final int ORIGIN = 4;
    static final int LOAD = 5;
    static final int WIDTH = 6;

    final Column rows;

    Packets(Store store) {
        rows = store.column();
    }

    private long field(int packet, int field) {
        return rows.get((long) packet * WIDTH + field);
    }

    public int count() {
        return (int) (rows.size() / WIDTH);
    }

    public long sent(int packet) {
        return field(packet, SENT);
    }

    /** -1 if it was still under way at the end. */
    public long received(int packet) {
        return field(packet, RECEIVED);
    }

    /** 0 if it was never received, or by a clock that is behind. */
    public long duration(int packet) {
        return Math.max(0, received(packet) - sent(packet));
    }

    public long bytes(int packet) {
        return field(packet, BYTES);
    }

    /** The sending rank. */
    public int from(int packet) {
        return Column.high(field(packet, RANKS));
    }

    public int to(int packet) {
        return (int) field(packet, RANKS);
    }

    /** The firing that sent it, or -1. */
    public int producer(int packet) {
        return Column.high(field(packet, ORIGIN));
    }

    /** The place that it went to, or -1. */
    public int place(int packet) {
        return (int) field(packet, ORIGIN);
    }

    public int tokens(int packet) {
        return (int) field(packet, LOAD);
    }

    /** The first firing that took or read one of its tokens, or -1. */
    public int consumer(int packet) {
        return Column.high(field(packet, LOAD)) - 1;
    }

    /** The first packet that was sent at or after a time, or {@link #count}. */
    public int firstFrom(long time) {
        return BinarySearch.first(0, count(), packet -> sent(packet) >= time);
    }
}
