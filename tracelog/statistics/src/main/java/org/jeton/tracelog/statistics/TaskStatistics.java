package org.jeton.tracelog.statistics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jeton.tracelog.run.Column;
import org.jeton.tracelog.run.FiringValues;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;

/**
 * The firings with one {@code task} value, taken together.
 *
 * @param latency from each task's first start to its last end
 * @param first the earliest tasks
 * @param slowest those whose firings took longest in sum, the worst first
 */
public record TaskStatistics(Moments latency, List<Task> first, List<Task> slowest) {
    private static final int FIRST = 10_000;
    private static final int SLOWEST = 100;

    private static final int KEY = 0;
    private static final int FIRING = 1;
    private static final int END = 2;
    private static final int WORK = 3;
    private static final int WIDTH = 4;

    /** Times are nanoseconds. */
    public record Task(String name, long start, long end, long work) {}

    static TaskStatistics of(Run run, WorkProgress progress) {
        FiringValues names = run.values().get(FiringValues.TASK);
        if (names == null) {
            return new TaskStatistics(new Moments(), List.of(), List.of());
        }
        Firings firings = run.firings();
        long mask = 2 * Long.highestOneBit(names.count() * 3L / 2 + 64) - 1;
        try (Column slots = run.store().column();
                Column tasks = run.store().column()) {
            for (int firing = 0; firing < firings.count(); firing++) {
                progress.at(firing, firings.count());
                if (names.has(firing)) {
                    long at = find(slots, mask, tasks, names.key(firing), firing);
                    tasks.set(at + END, Math.max(tasks.get(at + END), firings.end(firing)));
                    tasks.set(at + WORK, tasks.get(at + WORK) + firings.duration(firing));
                }
            }
            return sumUp(tasks, firings, names);
        }
    }

    /** Where a task is in the table, to which it is added if need be. */
    private static long find(Column slots, long mask, Column tasks, long key, int firing) {
        // Neighbouring numbers stay neighbours, since a run mostly works on them at about one time.
        long slot = (((((key >>> 6) * 0x9E3779B97F4A7C15L) >>> 24) << 6) + key) & mask;
        for (; slots.get(slot) != 0; slot = (slot + 65) & mask) {
            if (tasks.get(slots.get(slot) - 1 + KEY) == key) {
                return slots.get(slot) - 1;
            }
        }
        long at = tasks.size();
        slots.set(slot, at + 1);
        tasks.add(key);
        tasks.add(firing);
        tasks.add(0);
        tasks.add(0);
        return at;
    }

    private static TaskStatistics sumUp(Column tasks, Firings firings, FiringValues names) {
        Moments latency = new Moments();
        List<Task> first = new ArrayList<>();
        PriorityQueue<Task> slowest = new PriorityQueue<>(Comparator.comparingLong(Task::work));
        for (long at = 0; at < tasks.size(); at += WIDTH) {
            int firing = (int) tasks.get(at + FIRING);
            latency.add((double) (tasks.get(at + END) - firings.start(firing)));
            if (first.size() < FIRST || tasks.get(at + WORK) > slowest.element().work()) {
                Task task = new Task(
                        names.get(firing).text(), firings.start(firing), tasks.get(at + END), tasks.get(at + WORK));
                if (first.size() < FIRST) {
                    first.add(task);
                }
                slowest.add(task);
                if (slowest.size() > SLOWEST) {
                    slowest.remove();
                }
            }
        }
        return new TaskStatistics(
                latency,
                List.copyOf(first),
                slowest.stream()
                        .sorted(Comparator.comparingLong(Task::work).reversed())
                        .toList());
    }
}
