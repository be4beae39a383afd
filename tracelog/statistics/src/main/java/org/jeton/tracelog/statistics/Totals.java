package org.jeton.tracelog.statistics;

import org.jeton.tracelog.run.Dependencies;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Packets;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunWorker;
import org.jeton.tracelog.run.WorkProgress;

/** The sums that one pass over a run gives. */
final class Totals {
    // By group.
    final Moments[] durations;

    // By transition.
    final long[] firings;
    final long[] work;
    /** The time in which at least one of its firings was at work. */
    final long[] covered;
    /** From ready to start, of the firings that have a dependency. */
    final Moments[] waits;

    // By worker.
    final long[] workerFirings;
    final long[] busy;

    // By rank.
    final double[] readyTime;
    final long[] collectiveWait;
    final long[] packetsSent;
    final long[] packetsReceived;
    final long[] bytesSent;
    final long[] bytesReceived;

    // By route.
    final Moments[] delays;
    final double[] packetTime;

    Totals(Run run, FiringGroups groups, WorkProgress progress) {
        int transitions = run.transitions().size();
        durations = Moments.array(groups.count);
        firings = new long[transitions];
        work = new long[transitions];
        covered = new long[transitions];
        waits = Moments.array(transitions);
        workerFirings = new long[run.workers().size()];
        busy = new long[run.workers().size()];
        readyTime = new double[run.ranks()];
        collectiveWait = new long[run.ranks()];
        packetsSent = new long[run.ranks()];
        packetsReceived = new long[run.ranks()];
        bytesSent = new long[run.ranks()];
        bytesReceived = new long[run.ranks()];
        delays = Moments.array(run.routes().size());
        packetTime = new double[run.routes().size()];
        addFirings(run, groups, progress);
        addPackets(run.packets());
    }

    private void addFirings(Run run, FiringGroups groups, WorkProgress progress) {
        Firings all = run.firings();
        Dependencies dependencies = run.dependencies();
        int[] rankOf = run.workers().stream().mapToInt(RunWorker::rank).toArray();
        long[] coveredUntil = new long[firings.length];
        for (int firing = 0; firing < all.count(); firing++) {
            progress.at(firing, all.count());
            int transition = all.transition(firing);
            int worker = all.worker(firing);
            long start = all.start(firing);
            long time = all.work(firing);
            long end = all.end(firing);
            firings[transition]++;
            work[transition] += time;
            covered[transition] += Math.clamp(end - coveredUntil[transition], 0, time);
            coveredUntil[transition] = Math.max(coveredUntil[transition], end);
            workerFirings[worker]++;
            busy[worker] += time;
            collectiveWait[rankOf[worker]] += end - start - time;
            readyTime[rankOf[worker]] += (double) (start - all.ready(firing));
            int group = groups.of(firing);
            if (group >= 0) {
                durations[group].add((double) (end - start));
            }
            int first = all.firstDependency(firing);
            int last = all.dependenciesEnd(firing);
            if (first < last) {
                waits[transition].add((double) (start - all.ready(firing)));
            }
            for (int dependency = first; dependency < last; dependency++) {
                int route = dependencies.route(dependency);
                delays[route].add((double) dependencies.delay(dependency, firing));
                packetTime[route] += (double) dependencies.packetTime(dependency);
            }
        }
    }

    private void addPackets(Packets packets) {
        for (int packet = 0; packet < packets.count(); packet++) {
            packetsSent[packets.from(packet)]++;
            bytesSent[packets.from(packet)] += packets.bytes(packet);
            if (packets.received(packet) >= 0) {
                packetsReceived[packets.to(packet)]++;
                bytesReceived[packets.to(packet)] += packets.bytes(packet);
            }
        }
    }
}
