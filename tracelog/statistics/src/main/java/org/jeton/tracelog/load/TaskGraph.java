package org.jeton.tracelog.load;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jeton.tracelog.TraceException;
import org.jeton.tracelog.run.Column;
import org.jeton.tracelog.run.Units;
import org.jeton.tracelog.run.WorkProgress;
import org.jspecify.annotations.Nullable;

/**
 * StarPU's graph of jobs. Besides tasks it has transfers and jobs that only order others. A task depends on the tasks that
 * it reaches through those, by the last transfer on the way.
 */
final class TaskGraph {
    /** The most dependencies, counting those of jobs that are no tasks. */
    private static final int MOST = 20_000_000;

    /** A transfer's job is named after its tag and the number of its link. */
    private static final Pattern TRANSFER = Pattern.compile("mpi_.*_(\\d+)");

    private static final long[] NOTHING = {};

    private static final class Job {
        final List<Job> before = new ArrayList<>(2);
        int task = -1;
        int link = -1;
        boolean entered;

        /** Pairs of a task and a link or -1; null until they are known. */
        long @Nullable [] inputs;
    }

    private final Map<String, Job> jobs = new HashMap<>();
    private int[] senders = {};
    private long dependencies;

    void add(String earlier, String later) {
        Job first = jobs.computeIfAbsent(earlier, _ -> new Job());
        jobs.computeIfAbsent(later, _ -> new Job()).before.add(first);
    }

    boolean isEmpty() {
        return jobs.isEmpty();
    }

    /** Tasks and links are known by their indexes from here on. */
    void resolve(Path trace, List<ForeignTrace.Task> tasks, List<ForeignTrace.Link> links, WorkProgress progress)
            throws IOException {
        senders = new int[links.size()];
        Arrays.fill(senders, -1);
        if (isEmpty()) {
            return;
        }
        for (int i = 0; i < tasks.size(); i++) {
            Job job = jobs.get(tasks.get(i).job());
            if (job != null) {
                job.task = i;
            }
        }
        Map<String, Integer> keys = new HashMap<>();
        for (int i = 0; i < links.size(); i++) {
            keys.put(links.get(i).key(), i);
        }
        jobs.forEach((name, job) -> {
            Matcher transfer = TRANSFER.matcher(name);
            job.link = keys.getOrDefault(transfer.matches() ? "mpicom_" + transfer.group(1) : name, -1);
        });
        int done = 0;
        for (Job job : jobs.values()) {
            progress.at(done++, jobs.size());
            resolve(trace, job);
            for (int i = 0; job.link >= 0 && i < inputs(job).length; i++) {
                int task = Column.high(inputs(job)[i]);
                if (senders[job.link] < 0
                        || tasks.get(task).end() > tasks.get(senders[job.link]).end()) {
                    senders[job.link] = task;
                }
            }
        }
    }

    private void resolve(Path trace, Job wanted) throws IOException {
        Deque<Job> open = new ArrayDeque<>(List.of(wanted));
        while (!open.isEmpty()) {
            Job job = open.element();
            if (job.inputs != null) {
                open.pop();
            } else if (job.entered) {
                job.inputs = gather(trace, job);
            } else {
                job.entered = true;
                for (Job earlier : job.before) {
                    if (earlier.task < 0 && earlier.inputs == null) {
                        if (earlier.entered) {
                            throw new TraceException(trace, "the jobs in dag.csv depend on each other in a circle");
                        }
                        open.push(earlier);
                    }
                }
            }
        }
    }

    private long[] gather(Path trace, Job job) throws IOException {
        long count = job.before.stream()
                .mapToLong(earlier -> earlier.task < 0 ? inputs(earlier).length : 1)
                .sum();
        dependencies += count;
        if (dependencies > MOST) {
            throw new TraceException(
                    trace, "dag.csv makes more than the limit of " + Units.count(MOST) + " dependencies");
        }
        long[] all = new long[(int) count];
        int at = 0;
        for (Job earlier : job.before) {
            if (earlier.task >= 0) {
                all[at++] = Column.pair(earlier.task, -1);
                continue;
            }
            for (long input : inputs(earlier)) {
                all[at++] = earlier.link < 0 ? input : Column.pair(Column.high(input), earlier.link);
            }
        }
        Arrays.sort(all);
        int distinct = 0;
        for (int i = 0; i < all.length; i++) {
            if (i == 0 || all[i] != all[i - 1]) {
                all[distinct++] = all[i];
            }
        }
        return Arrays.copyOf(all, distinct);
    }

    /** Pairs of a task that this one depends on, and the link between them or -1. */
    long[] inputs(String name) {
        Job job = jobs.get(name);
        return job == null ? NOTHING : inputs(job);
    }

    private static long[] inputs(Job job) {
        return job.inputs == null ? NOTHING : job.inputs;
    }

    /** The last task that a link waited for, or -1. */
    int sender(int link) {
        return senders[link];
    }
}
