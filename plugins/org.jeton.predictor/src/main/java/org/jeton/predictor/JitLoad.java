package org.jeton.predictor;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jeton.runtime.options.BackEnd;
import org.jeton.runtime.trace.ProcessUsage;
import org.jeton.tracelog.run.Run;

/**
 * What the JIT takes from a run's workers: nothing while a core of their host is free, and else all of its own time.
 *
 * @param compiling the nanoseconds for which a JVM of the traced run has compiled, on average
 * @param isShared whether all its ranks were in one JVM
 * @param cores those of its first host
 * @param ranksOnHost how many ranks shared them
 * @param workers those of a rank
 */
record JitLoad(double compiling, boolean isShared, int cores, int ranksOnHost, int workers) {
    private static final Set<String> IN_ONE_JVM = Set.of(BackEnd.THREADS.toString(), BackEnd.SEQUENTIAL.toString());

    static JitLoad of(Run run) {
        List<String> hosts = run.facts().hosts();
        return new JitLoad(
                run.usage().stream()
                        .mapToLong(ProcessUsage::compiling)
                        .average()
                        .orElse(0),
                run.trace()
                        .filter(trace -> IN_ONE_JVM.contains(trace.header().backEnd()))
                        .isPresent(),
                run.usage().stream().mapToInt(ProcessUsage::cores).findFirst().orElse(1),
                hosts.isEmpty() ? 1 : Collections.frequency(hosts, hosts.getFirst()),
                Math.max(1, run.workers().size() / run.ranks()));
    }

    /** The nanoseconds that each rank loses beyond what the trace shows, on hosts like the trace's that are filled one by one. */
    long added(int tracedRanks, int ranks) {
        boolean wasSpread = ranksOnHost < tracedRanks;
        return Math.round(Math.max(0, lost(wasSpread ? ranksOnHost : ranks) - lost(ranksOnHost)));
    }

    private double lost(int ranks) {
        return (long) ranks * workers < cores ? 0 : compiling / Math.max(1, isShared ? cores : workers);
    }
}
