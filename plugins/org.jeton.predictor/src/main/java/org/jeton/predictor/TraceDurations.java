package org.jeton.predictor;

import java.util.HashMap;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import org.jeton.runtime.counting.TaskName;
import org.jeton.tracelog.Value;
import org.jeton.tracelog.run.FiringValues;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunTransition;
import org.jspecify.annotations.Nullable;

/** Durations learnt from a trace: the mean duration of each transition's firings, and of those of each task. */
public final class TraceDurations implements LearntDurations {
    /** Of more tasks, only the first have means of their own. */
    private static final int MOST_TASKS = 1_000_000;

    /** The task is empty for all firings of the transition. */
    private record Key(String transition, Optional<String> task) {}

    private final Map<Key, LongSummaryStatistics> durations = new HashMap<>();

    /** A collective's time of waiting for the other ranks does not count. */
    public TraceDurations(Run run) {
        Firings firings = run.firings();
        FiringValues tasks = run.values().get(FiringValues.TASK);
        for (int firing = 0; firing < firings.count(); firing++) {
            RunTransition transition = run.transitionOf(firing);
            if (run.isMeasured(firing)) {
                long nanos = firings.work(firing);
                add(new Key(transition.name(), Optional.empty()), nanos);
                if (tasks != null && tasks.has(firing) && durations.size() < MOST_TASKS) {
                    String task = tasks.get(firing) instanceof Value.Real(double real) && real == Math.rint(real)
                            ? String.valueOf((long) real)
                            : tasks.get(firing).text();
                    add(new Key(transition.name(), Optional.of(task)), nanos);
                }
            }
        }
    }

    private void add(Key key, long nanos) {
        durations.computeIfAbsent(key, _ -> new LongSummaryStatistics()).accept(nanos);
    }

    @Override
    public long nanos(String transition, @Nullable TaskName task) {
        LongSummaryStatistics known = durations.getOrDefault(
                new Key(transition, Optional.ofNullable(task).map(TaskName::toString)),
                durations.get(new Key(transition, Optional.empty())));
        return known == null ? -1 : Math.round(known.getAverage());
    }
}
