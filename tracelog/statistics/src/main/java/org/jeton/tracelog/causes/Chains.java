package org.jeton.tracelog.causes;

import java.util.Arrays;
import java.util.List;
import org.jeton.tracelog.run.Column;
import org.jeton.tracelog.run.Dependencies;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Packets;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunWorker;
import org.jeton.tracelog.run.WorkProgress;

/**
 * For each firing, its trigger: the one whose end let it start. That has made its last token, or freed its worker, its window or
 * its serial transition. Going from trigger to trigger accounts for all time back to the run's start.
 */
final class Chains implements AutoCloseable {
    /** The runtime takes less than this between two firings. */
    static final long LONG_GAP = 20_000;

    /** Copying a packet of this size takes longer than a {@link #LONG_GAP}'s other causes. */
    static final long LARGE_PACKET = 32 << 10;

    private static final List<WaitKind> KINDS = List.of(WaitKind.values());

    private static final int TRIGGER = 0;
    private static final int BEFORE = 1;
    private static final int PACKETS_END = 2;
    private static final int WIDTH = 3;

    /** By worker, its last firing or -1. */
    final int[] last;

    private final Run run;
    private final Firings firings;
    private final Column rows;
    private final int[] firstWorkers;
    private final int[] rankOf;

    Chains(Run run, WorkProgress progress) {
        this.run = run;
        firings = run.firings();
        rows = run.store().column();
        firstWorkers = run.firstWorkers();
        rankOf = run.workers().stream().mapToInt(RunWorker::rank).toArray();
        last = new int[rankOf.length];
        Arrays.fill(last, -1);
        try (Column large = run.store().column()) {
            findLargePackets(large);
            for (int firing = 0; firing < firings.count(); firing++) {
                progress.at(firing, firings.count());
                link(firing, large);
                last[firings.worker(firing)] = firing;
            }
        }
    }

    /** Whether it starts on a device, or after a device of its rank. Another tool's kinds of worker need not be devices. */
    boolean isHandedOver(int firing) {
        int trigger = trigger(firing);
        return run.trace().isPresent()
                && (isOnDevice(firing) || (trigger >= 0 && rankOf(trigger) == rankOf(firing) && isOnDevice(trigger)));
    }

    private boolean isOnDevice(int firing) {
        return run.workers().get(firings.worker(firing)).isDevice();
    }

    /** Marks a firing that sent one in the high half; and in the low half, one that follows its receipt, with its sender plus 1. */
    private void findLargePackets(Column large) {
        Packets packets = run.packets();
        for (int packet = 0; packet < packets.count(); packet++) {
            int producer = packets.producer(packet);
            if (packets.bytes(packet) < LARGE_PACKET || producer < 0) {
                continue;
            }
            large.set(producer, Column.pair(1, (int) large.get(producer)));
            int next = packets.received(packet) < 0 ? firings.count() : firings.firstFrom(packets.received(packet));
            for (int end = (int) Math.min(firings.count(), next + 4L * rankOf.length); next < end; next++) {
                if (rankOf(next) == packets.to(packet)) {
                    large.set(next, Column.pair(Column.high(large.get(next)), producer + 1));
                    break;
                }
            }
        }
    }

    @SuppressWarnings("EnumOrdinal") // It is a row's number for the kind.
    private void link(int firing, Column large) {
        Dependencies dependencies = run.dependencies();
        long start = firings.start(firing);
        int previous = last[firings.worker(firing)];
        int trigger = previous;
        int sender = -1;
        long received = 0;
        for (int one = firings.firstDependency(firing), end = firings.dependenciesEnd(firing); one < end; one++) {
            trigger = later(trigger, dependencies.producer(one));
            if (dependencies.packet(one) >= 0 && dependencies.arrival(one) > received) {
                received = dependencies.arrival(one);
                sender = dependencies.producer(one);
            }
        }
        int rank = rankOf(firing);
        int window = firings.fullWindow(firing);
        long possible = Math.max(endOf(trigger), received);
        if (window >= 0) {
            trigger = later(trigger, lastEnded(window, start));
            sender = firing;
            received = start;
        } else if (start - possible > LONG_GAP && firstWorkers[rank + 1] - firstWorkers[rank] > 1) {
            int neighbour = lastEnded(rank, start);
            trigger = endOf(neighbour) - possible > start - endOf(neighbour) ? neighbour : trigger;
        }
        WaitKind kind = window >= 0
                ? WaitKind.FULL_WINDOW
                : (trigger >= 0 && rankOf(trigger) != rank) || received > endOf(trigger)
                        ? WaitKind.LATE_SENDER
                        : trigger == previous ? WaitKind.OWN_START : WaitKind.BUSY_WORKER;
        int bulk = (int) large.get(firing) > 0
                ? (int) large.get(firing) - 1
                : previous >= 0 && Column.high(large.get(previous)) > 0 ? previous : -1;
        rows.add(Column.pair(trigger, kind.ordinal()));
        rows.add(Column.pair(previous, bulk >= 0 ? bulk : sender));
        rows.add(bulk >= 0 ? start : Math.min(start, Math.max(received, endOf(trigger))));
    }

    private int later(int one, int other) {
        return other >= 0 && (one < 0 || firings.end(other) > firings.end(one)) ? other : one;
    }

    /** The firing of a rank that ended last before a time, or -1. */
    private int lastEnded(int rank, long time) {
        int latest = -1;
        for (int worker = firstWorkers[rank]; worker < firstWorkers[rank + 1]; worker++) {
            int firing = last[worker];
            latest = later(latest, firing >= 0 && firings.end(firing) > time ? previous(firing) : firing);
        }
        return latest;
    }

    int rankOf(int firing) {
        return rankOf[firings.worker(firing)];
    }

    /** 0 for none. */
    long endOf(int firing) {
        return firing < 0 ? 0 : firings.end(firing);
    }

    /** -1 if nothing but the run's start came before. */
    int trigger(int firing) {
        return Column.high(rows.get((long) firing * WIDTH + TRIGGER));
    }

    /** What its worker waited for before it. */
    WaitKind kind(int firing) {
        return KINDS.get((int) rows.get((long) firing * WIDTH + TRIGGER));
    }

    /** The firing before it on its worker, or -1. */
    int previous(int firing) {
        return Column.high(rows.get((long) firing * WIDTH + BEFORE));
    }

    /** Until when the time after its trigger's end went to packets. The rest, up to its start, went to matching. */
    long packetsEnd(int firing) {
        return rows.get((long) firing * WIDTH + PACKETS_END);
    }

    /** The firing that sent those packets, or -1. */
    int sender(int firing) {
        return (int) rows.get((long) firing * WIDTH + BEFORE);
    }

    @Override
    public void close() {
        rows.close();
    }
}
