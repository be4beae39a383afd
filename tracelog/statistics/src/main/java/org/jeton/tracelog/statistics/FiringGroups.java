package org.jeton.tracelog.statistics;

import java.util.List;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunWorker;

/** Sorts firings by their transition and their kind of worker, within which durations can be compared. */
final class FiringGroups {
    final List<String> kinds;
    final int count;

    private final Run run;
    private final Firings firings;
    private final int[] kindOfWorker;

    FiringGroups(Run run) {
        this.run = run;
        firings = run.firings();
        kinds = run.workers().stream().map(RunWorker::kind).distinct().toList();
        kindOfWorker = run.workers().stream()
                .mapToInt(worker -> kinds.indexOf(worker.kind()))
                .toArray();
        count = run.transitions().size() * kinds.size();
    }

    /** -1 for a firing whose duration is not known. */
    int of(int firing) {

        return run.isMeasured(firing) ? of(firings.transition(firing), kindOfWorker[firings.worker(firing)]) : -1;
    }

    int of(int transition, int kind) {
        return transition * kinds.size() + kind;
    }

    int transition(int group) {
        return group / kinds.size();
    }

    String kind(int group) {
        return kinds.get(group % kinds.size());
    }
}
