package org.jeton.tracelog.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jeton.runtime.trace.CodeFrame;
import org.jeton.runtime.trace.JvmActivity;
import org.jeton.tracelog.Measurements;
import org.jeton.tracelog.Trace;

/** The samples of a run's code in the order of their times, each with its firing, and the pauses and compilations of its JVMs. */
public final class Profile {
    /** Of a larger profile, evenly chosen samples are kept. */
    private static final int INDEX_BITS = 22;

    private static final int LEAST_SAMPLE_BYTES = 6;
    private static final int MOST_ACTIVITIES = 500_000;

    /** Samples are ordered to this many bits of a nanosecond, so that a time and an index fit one number. */
    private static final int TIME_BITS = 14;

    private static final int TIME = 0;
    private static final int WHERE = 1;
    private static final int WHAT = 2;
    private static final int BYTES = 3;
    private static final int WIDTH = 4;

    private final Run run;
    private final Column rows;
    private final List<CodeFrame> frames = new ArrayList<>();
    private final Column callers;
    private final List<JvmActivity> activities = new ArrayList<>();
    private long longestActivity;

    Profile(Run run) {
        this.run = run;
        rows = run.store().column();
        callers = run.store().column();
        run.trace()
                .map(Trace::measurements)
                .filter(all -> all.profileBytes() > 0)
                .ifPresent(this::read);
    }

    private void read(Measurements measurements) {
        long stride = ((measurements.profileBytes() / LEAST_SAMPLE_BYTES) >> INDEX_BITS) + 1;
        try (Column unsorted = run.store().column()) {
            measurements.profile(new Measurements.ProfileListener() {
                private long seen;

                @Override
                public void call(int caller, CodeFrame frame) {
                    callers.add(caller);
                    frames.add(frame);
                }

                @Override
                public void sample(long nanos, int rank, int worker, int transition, int call, long bytes) {
                    if (nanos >= 0 && nanos <= run.makespan() && seen++ % stride == 0) {
                        LongStream.of(nanos, Column.pair(rank, worker), Column.pair(transition, call), bytes * stride)
                                .forEach(unsorted::add);
                    }
                }

                @Override
                public void activity(JvmActivity activity) {
                    if (activity.end() >= 0
                            && activity.start() <= run.makespan()
                            && activities.size() < MOST_ACTIVITIES) {
                        activities.add(activity);
                        longestActivity = Math.max(longestActivity, activity.nanos());
                    }
                }
            });
            activities.sort(Comparator.comparingLong(JvmActivity::start));
            addInOrder(unsorted);
        }
    }

    private void addInOrder(Column unsorted) {
        long[] order = LongStream.range(0, unsorted.size() / WIDTH)
                .map(index -> unsorted.get(index * WIDTH + TIME) >> TIME_BITS << INDEX_BITS | index)
                .sorted()
                .toArray();
        Firings firings = run.firings();
        int[] firstWorkers = run.firstWorkers();
        int[] latest = new int[run.workers().size()];
        Arrays.fill(latest, -1);
        int next = 0;
        for (long key : order) {
            long at = (key & ((1 << INDEX_BITS) - 1)) * WIDTH;
            long time = unsorted.get(at + TIME);
            for (; next < firings.count() && firings.start(next) <= time; next++) {
                latest[firings.worker(next)] = next;
            }
            int rank = Column.high(unsorted.get(at + WHERE));
            int worker = (int) unsorted.get(at + WHERE);
            int transition = Column.high(unsorted.get(at + WHAT));
            // A thread that is no worker's own belongs to a firing only if just one can be meant.
            int[] running = IntStream.range(
                            rank < 0 ? 0 : firstWorkers[rank], firstWorkers[rank < 0 ? run.ranks() : rank + 1])
                    .filter(index -> worker < 0 || run.workers().get(index).number() == worker)
                    .map(index -> latest[index])
                    .filter(firing -> firing >= 0 && time <= firings.end(firing))
                    .filter(firing -> transition < 0 || firings.transition(firing) == transition)
                    .toArray();
            int firing = running.length == 1 ? running[0] : -1;
            rows.add(time);
            rows.add(Column.pair(firing < 0 ? rank : run.workerOf(firing).rank(), firing));
            rows.add(Column.pair(firing < 0 ? transition : firings.transition(firing), (int) unsorted.get(at + WHAT)));
            rows.add(unsorted.get(at + BYTES));
        }
    }

    public int samples() {
        return (int) (rows.size() / WIDTH);
    }

    private long field(int sample, int field) {
        return rows.get((long) sample * WIDTH + field);
    }

    public long time(int sample) {
        return field(sample, TIME);
    }

    /** -1 for a thread that serves no one rank. */
    public int rank(int sample) {
        return Column.high(field(sample, WHERE));
    }

    /** -1 between firings, such as in a guard, and in those of an untimed transition. */
    public int firing(int sample) {
        return (int) field(sample, WHERE);
    }

    /** -1 if it is unknown. */
    public int transition(int sample) {
        return Column.high(field(sample, WHAT));
    }

    /** The bytes that a sample of allocation stands for; 0 for one of time. */
    public long bytes(int sample) {
        return field(sample, BYTES);
    }

    /** The outermost frame first, which is the user's own. */
    public List<CodeFrame> stack(int sample) {
        List<CodeFrame> stack = new ArrayList<>();
        for (int call = (int) field(sample, WHAT); call >= 0; call = (int) callers.get(call)) {
            stack.add(frames.get(call));
        }
        return stack.reversed();
    }

    /** The innermost frame that the user has written. */
    public CodeFrame ownFrame(int sample) {
        int call = (int) field(sample, WHAT);
        while (!frames.get(call).isOwn() && callers.get(call) >= 0) {
            call = (int) callers.get(call);
        }
        return frames.get(call);
    }

    /** The first sample at or after a time, or {@link #samples}. */
    public int firstFrom(long time) {
        return BinarySearch.first(0, samples(), sample -> time(sample) >= time);
    }

    /** The pauses and compilations that overlap a time, by their starts. */
    public Stream<JvmActivity> activities(long from, long to) {
        int first =
                BinarySearch.first(0, activities.size(), i -> activities.get(i).start() >= from - longestActivity);
        int end = BinarySearch.first(
                first, activities.size(), i -> activities.get(i).start() > to);
        return activities.subList(first, end).stream().filter(activity -> activity.end() >= from);
    }

    /** For how much of a firing its JVM stood still to collect garbage. */
    public long pausedIn(int firing) {
        long start = run.firings().start(firing);
        long end = run.firings().end(firing);
        int rank = run.workerOf(firing).rank();
        return activities.isEmpty()
                ? 0
                : activities(start, end)
                        .filter(pause -> pause.isPause()
                                && rank >= pause.firstRank()
                                && rank < pause.firstRank() + pause.ranks())
                        .mapToLong(pause -> Math.min(end, pause.end()) - Math.max(start, pause.start()))
                        .sum();
    }
}
