package org.jeton.tracelog.causes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;

/**
 * Why a run's workers waited, and what some changes would gain. Both are empty for a trace that has no dependencies.
 *
 * @param causes the costliest first
 * @param estimates the greatest gain first
 */
public record WaitAnalysis(List<RootCause> causes, List<WhatIf.Estimate> estimates, Loads loads) {
    /** So many transitions are tried at twice their speed. */
    private static final int TRIED = 4;

    /** Tries the given changes beside its own. */
    public static WaitAnalysis of(Run run, List<WhatIf> asked, WorkProgress progress) {
        try (Chains chains = new Chains(run, progress.part(0, 0.25))) {
            Loads loads = new Loads(run, chains);
            if (!run.knowsDependencies()) {
                return new WaitAnalysis(List.of(), List.of(), loads);
            }
            List<RootCause> causes = WaitCharges.of(run, chains, progress.part(0.25, 0.6));
            List<WhatIf> changes = Stream.concat(asked.stream(), worthTrying(run, causes, loads))
                    .distinct()
                    .toList();
            return new WaitAnalysis(causes, Retiming.of(run, chains, loads, changes, progress.part(0.6, 1)), loads);
        }
    }

    private static Stream<WhatIf> worthTrying(Run run, List<RootCause> causes, Loads loads) {
        // The part of the makespan that a transition has by its own work, and by others' waits for it.
        double[] parts = new double[run.transitions().size()];
        Arrays.setAll(
                parts,
                transition -> (double) loads.code(transition) / run.workers().size());
        causes.stream()
                .filter(cause ->
                        cause.activity() == RootCause.Activity.CODE || cause.activity() == RootCause.Activity.MATCHING)
                .forEach(cause -> parts[cause.transition()] += cause.lost());
        List<WhatIf> changes = new ArrayList<>();
        IntStream.range(0, parts.length)
                .filter(transition ->
                        run.transitions().get(transition).timed() && parts[transition] > 0.02 * (double) run.makespan())
                .boxed()
                .sorted(Comparator.comparingDouble(transition -> -parts[transition]))
                .limit(TRIED)
                .forEach(transition -> changes.add(new WhatIf.Faster(transition, 2)));
        if (run.workers().size() > 1 && !changes.isEmpty()) {
            changes.add(new WhatIf.EvenLoad());
        }
        if (run.ranks() > 1 && run.firings().count() > 0) {
            changes.add(new WhatIf.FreeNetwork());
        }
        return changes.stream();
    }
}
