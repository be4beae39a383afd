package org.jeton.tracelog.causes;

import java.util.stream.IntStream;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;

/** How each transition's firings, their code's time and their packets are spread. Times are nanoseconds. */
public final class Loads {
    private final Run run;

    /** By transition and worker; empty for a transition that has not fired. */
    private final long[][] code;

    private final long[][] counts;

    // By transition.
    private final long[] totals;
    private final int[] workers;
    private final long[] matching;
    private final long[] packets;
    private final long[] bytes;

    Loads(Run run, Chains chains) {
        this.run = run;
        int transitions = run.transitions().size();
        code = new long[transitions][0];
        counts = new long[transitions][0];
        totals = new long[transitions];
        workers = new int[transitions];
        matching = new long[transitions];
        packets = new long[transitions];
        bytes = new long[transitions];
        Firings firings = run.firings();
        for (int firing = 0; firing < firings.count(); firing++) {
            int transition = firings.transition(firing);
            if (code[transition].length == 0) {
                code[transition] = new long[run.workers().size()];
                counts[transition] = new long[run.workers().size()];
            }
            long time = firings.waitFrom(firing) - firings.start(firing);
            code[transition][firings.worker(firing)] += time;
            totals[transition] += time;
            workers[transition] += counts[transition][firings.worker(firing)]++ == 0 ? 1 : 0;
            matching[transition] += chains.trigger(firing) < 0 ? 0 : firings.start(firing) - chains.packetsEnd(firing);
        }
        for (int packet = 0; packet < run.packets().count(); packet++) {
            int producer = run.packets().producer(packet);
            if (producer >= 0) {
                packets[firings.transition(producer)]++;
                bytes[firings.transition(producer)] += run.packets().bytes(packet);
            }
        }
    }

    public long code(int transition) {
        return totals[transition];
    }

    public long code(int transition, int rank) {
        return onRank(code[transition], rank);
    }

    public long firings(int transition, int rank) {
        return onRank(counts[transition], rank);
    }

    private long onRank(long[] byWorker, int rank) {
        return IntStream.range(0, byWorker.length)
                .filter(worker -> run.workers().get(worker).rank() == rank)
                .mapToLong(worker -> byWorker[worker])
                .sum();
    }

    /** How many ranks have fired it. */
    public int ranks(int transition) {
        return (int) IntStream.range(0, counts[transition].length)
                .filter(worker -> counts[transition][worker] > 0)
                .map(worker -> run.workers().get(worker).rank())
                .distinct()
                .count();
    }

    /** The time before its firings in which their tokens and their workers were there. */
    public long matching(int transition) {
        return matching[transition];
    }

    public long packets(int transition) {
        return packets[transition];
    }

    /** The mean size of the packets that it has sent. */
    public double packetBytes(int transition) {
        return (double) bytes[transition] / (double) Math.max(1, packets[transition]);
    }

    public boolean hasLargePackets(int transition) {
        return packetBytes(transition) >= Chains.LARGE_PACKET;
    }

    /** What each of a worker's firings would take if they were alike, and every worker that fires the transition had an equal part. */
    double evenTime(int transition, int worker) {
        return (double) totals[transition] / workers[transition] / (double) counts[transition][worker];
    }
}
