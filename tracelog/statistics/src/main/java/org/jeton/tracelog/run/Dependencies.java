package org.jeton.tracelog.run;

/**
 * What joins the firing that made tokens to one that took or read them. They are in the order of their consumers, and a
 * producer always has a lower number than its consumer. Initial tokens make none.
 */
public final class Dependencies {
    /** The producer and the route. */
    final Column rows;

    /** The packet plus 1 and the tokens less 1, which mostly are both 0. */
    final Column extras;

    private final Firings firings;
    private final Packets packets;

    Dependencies(Store store, Firings firings, Packets packets) {
        this.firings = firings;
        this.packets = packets;
        rows = store.column();
        extras = store.column();
    }

    public int count() {
        return (int) rows.size();
    }

    public int producer(int dependency) {
        return Column.high(rows.get(dependency));
    }

    /** An index into the run's routes. */
    public int route(int dependency) {
        return (int) rows.get(dependency);
    }

    /** The packet that carried its tokens, or -1. */
    public int packet(int dependency) {
        return Column.high(extras.get(dependency)) - 1;
    }

    public int tokens(int dependency) {
        return (int) extras.get(dependency) + 1;
    }

    /** When its tokens reached the consumer's rank. */
    public long arrival(int dependency) {
        int packet = packet(dependency);
        return packet < 0 ? firings.end(producer(dependency)) : packets.received(packet);
    }

    /** The time between its producer's end and its consumer's start. */
    public long delay(int dependency, int consumer) {
        return Math.max(0, firings.start(consumer) - firings.end(producer(dependency)));
    }

    /** The part of its delay that was spent in a packet. */
    public long packetTime(int dependency) {
        int packet = packet(dependency);
        return packet < 0 ? 0 : packets.duration(packet);
    }
}
