package org.jeton.tracelog.causes;

import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;

/** How each transition's firings, their code's time and their packets are spread. Times are nanoseconds. */
public final class Loads {

    /** By transition and rank; empty for a transition that has not fired. */
    private final long[][] code;

    private final long[][] counts;

    // By transition.
    private final long[] totals;
    private final int[] ranks;
    private final boolean[] overlaps;
    private final long[] matching;
    private final long[] packets;
    private final long[] bytes;

    Loads(Run run, Chains chains) {

        int transitions = run.transitions().size();
        code = new long[transitions][0];
        counts = new long[transitions][0];
        totals = new long[transitions];
        ranks = new int[transitions];
        overlaps = new boolean[transitions];
        long[][] busyUntil = new long[transitions][0];
        matching = new long[transitions];
        packets = new long[transitions];
        bytes = new long[transitions];
        Firings firings = run.firings();
        for (int firing = 0; firing < firings.count(); firing++) {
            int transition = firings.transition(firing);
            if (code[transition].length == 0) {
                code[transition] = new long[run.ranks()];
                counts[transition] = new long[run.ranks()];
                busyUntil[transition] = new long[run.ranks()];
            }
            int rank = chains.rankOf(firing);
            long time = firings.waitFrom(firing) - firings.start(firing);
            code[transition][rank] += time;
            totals[transition] += time;
            ranks[transition] += counts[transition][rank]++ == 0 ? 1 : 0;
            overlaps[transition] |= firings.start(firing) < busyUntil[transition][rank];
            busyUntil[transition][rank] = Math.max(busyUntil[transition][rank], firings.end(firing));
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
        return code[transition][rank];
    }

    public long firings(int transition, int rank) {
        return counts[transition][rank];
    }

    /** Whether two of its firings ever ran at once on one rank. */
    boolean overlaps(int transition) {
        return overlaps[transition];
    }

    /** How many ranks have fired it. */
    public int ranks(int transition) {
        return ranks[transition];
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

    /** What each of a rank's firings would take if they were alike, and every rank that fires the transition had an equal part. */
    double evenTime(int transition, int rank) {
        return (double) totals[transition] / ranks[transition] / (double) counts[transition][rank];
    }
}
