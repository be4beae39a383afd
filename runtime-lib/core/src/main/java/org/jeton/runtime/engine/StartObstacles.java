package org.jeton.runtime.engine;

import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.state.NetState;

/** Which transitions of a stepped rank could start now, and in words why the others cannot. */
final class StartObstacles {
    /** Those that lack at most a worker. */
    final List<Integer> startable;

    final List<NetState.Blocked> blocked = new ArrayList<>();

    private final Rank rank;
    private final ManualStepper stepper;

    StartObstacles(Rank rank, ManualStepper stepper, RankInspector inspection) {
        this.rank = rank;
        this.stepper = stepper;
        Worker first = rank.workers().getFirst();
        List<Integer> matching = new ArrayList<>();
        for (int i = 0; i < rank.agenda.transitions.length; i++) {
            int transition = i;
            inspection.blocked(first.firing(i), i).ifPresentOrElse(blocked::add, () -> matching.add(transition));
        }
        startable = matching.stream()
                .filter(transition -> !rank.agenda.isHeldBack(transition))
                .toList();
        for (int transition : matching) {
            String reason =
                    rank.agenda.isHeldBack(transition) ? stepper.obstacle(first, transition) : whyNoWorker(transition);
            if (!reason.isEmpty()) {
                blocked.add(new NetState.Blocked(rank.rank(), stepper.nameOf(transition), -1, "", reason));
            }
        }
    }

    /** Why no worker may start one of the enabled transitions; empty if one may. */
    private String whyNoWorker(int transition) {
        List<Integer> free = stepper.freeWorkers();
        String reason = "";
        boolean anyBusy = false;
        for (int index = 0; index < rank.workers().size(); index++) {
            if (rank.workers().get(index).canRun(transition)) {
                List<Integer> preferred = stepper.preferred(index, startable);
                if (!preferred.contains(transition)) {
                    reason = stepper.nameOf(preferred.getFirst()) + " is enabled, and has a higher priority";
                } else if (free.contains(index)) {
                    return "";
                } else {
                    anyBusy = true;
                }
            }
        }
        return anyBusy ? "no worker of the rank is free" + (free.isEmpty() ? "" : " that can run it") : reason;
    }
}
