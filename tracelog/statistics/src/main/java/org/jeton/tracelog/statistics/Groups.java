package org.jeton.tracelog.statistics;

import java.util.List;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunWorker;

/** Sorts firings by their transition and their kind of worker, within which durations can be compared. */
final class Groups {
    final List<String> kinds;
    final int count;

    private final Firings firings;
    private final int[] kindOfWorker;
    private final boolean[] timed;

    Groups(Run run) {
        firings = run.firings();
        kinds = run.workers().stream().map(RunWorker::kind).distinct().toList();
        kindOfWorker = run.workers().stream()
                .mapToInt(worker -> kinds.indexOf(worker.kind()))
                .toArray();
        timed = new boolean[run.transitions().size()];
        for (int transition = 0; transition < timed.length; transition++) {
            timed[transition] = run.transitions().get(transition).timed();
        }
        count = timed.length * kinds.size();
    }

    /** -1 for a firing whose duration is not known. */
    int of(int firing) {
        int transition = firings.transition(firing);
        return timed[transition] && firings.isFinished(firing)
                ? of(transition, kindOfWorker[firings.worker(firing)])
                : -1;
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
