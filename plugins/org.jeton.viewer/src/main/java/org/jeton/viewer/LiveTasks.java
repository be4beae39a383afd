package org.jeton.viewer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jeton.runtime.counting.CountSnapshot;
import org.jeton.runtime.counting.TaskLog;
import org.jeton.runtime.counting.TaskName;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.state.Outline.Transition;

/**
 * A run's tasks. One is running while a firing with its name is. It is done once it has finished a transition from which
 * no other with a task label can be reached, except through a place that had initial tokens. Otherwise it waits.
 */
public final class LiveTasks {
    static final int MOST = 500_000;

    /** Consecutive tasks, from the first to the last name. Those that are only counted have empty names. */
    public record Tile(String first, String last, long waiting, long running, long done, String latest) {
        public long size() {
            return waiting + running + done;
        }
    }

    private static final class Task {
        private int running;
        private int transition = -1;
        private int rank;
        private boolean done;
    }

    private final Outline outline;
    private final SortedMap<TaskName, Task> tasks = new TreeMap<>();
    private final List<Integer> labelled;
    private final boolean placesName;
    private final Set<Integer> last = new HashSet<>();
    private final Set<Integer> first = new HashSet<>();
    private BitSet seeded = new BitSet();
    private long unnamed;
    private long surplus;
    private boolean finished;

    LiveTasks(Outline outline) {
        this.outline = outline;
        labelled = IntStream.range(0, outline.transitions().size())
                .filter(i -> outline.transitions().get(i).startValues().contains(TaskName.LABEL))
                .boxed()
                .toList();
        placesName = outline.places().stream().anyMatch(place -> place.values().contains(TaskName.LABEL));
        findEnds();
    }

    /** Whether any transition names tasks. */
    public boolean areLabelled() {
        return !labelled.isEmpty();
    }

    /** Without a label on a place, waiting tasks have no name yet; the tokens before the first transitions count them. */
    void take(CountSnapshot total) {
        BitSet now = new BitSet();
        IntStream.range(0, total.initial.length)
                .filter(place -> total.initial[place] > 0)
                .forEach(now::set);
        if (!now.equals(seeded)) {
            seeded = now;
            findEnds();
            tasks.values().forEach(task -> task.done = task.running == 0 && last.contains(task.transition));
        }
        unnamed = placesName
                ? 0
                : first.stream()
                        .mapToLong(index -> possibleFirings(index, total))
                        .max()
                        .orElse(0);
    }

    private long possibleFirings(int transition, CountSnapshot total) {
        return outline.transitions().get(transition).takes().stream()
                .filter(take -> !take.reads() && !take.counted())
                .mapToLong(take -> total.tokens[take.place()])
                .min()
                .orElse(0);
    }

    private void findEnds() {
        Map<Integer, List<Integer>> takers = new HashMap<>();
        for (int i = 0; i < outline.transitions().size(); i++) {
            for (Outline.Take take : outline.transitions().get(i).takes()) {
                takers.computeIfAbsent(take.place(), _ -> new ArrayList<>()).add(i);
            }
        }
        last.clear();
        first.addAll(labelled);
        for (int origin : labelled) {
            Set<Integer> reached = new HashSet<>(Set.of(origin));
            for (Deque<Integer> open = new ArrayDeque<>(reached); !open.isEmpty(); ) {
                Transition from = outline.transitions().get(open.remove());
                from.makes().stream()
                        .filter(make -> !seeded.get(make.place()))
                        .flatMap(make -> takers.getOrDefault(make.place(), List.of()).stream())
                        .filter(reached::add)
                        .forEach(open::add);
            }
            reached.remove(origin);
            first.removeAll(reached);
            if (Collections.disjoint(reached, labelled)) {
                last.add(origin);
            }
        }
    }

    void accept(TaskLog.Event event, TaskName name, int transition, int rank) {
        Task task = tasks.size() < MOST ? tasks.computeIfAbsent(name, _ -> new Task()) : tasks.get(name);
        if (task == null) {
            surplus += event == TaskLog.Event.FINISHED ? 0 : 1;
        } else if (event != TaskLog.Event.SEEN) {
            task.running = Math.max(0, task.running + (event == TaskLog.Event.STARTED ? 1 : -1));
            task.done |= event == TaskLog.Event.FINISHED && last.contains(transition);
            task.transition =
                    Objects.checkIndex(transition, outline.transitions().size());
            task.rank = rank;
        }
    }

    /** The run has ended well, so no task that it has begun is left waiting. */
    void finish() {
        finished = true;
    }

    /** The firings and tokens whose tasks were too many to keep. */
    long surplus() {
        return surplus;
    }

    /** At most so many tiles, each of 1, 2, 5, 10, 20 … tasks, in the order of the names. */
    List<Tile> tiles(int most) {
        long count = tasks.size() + unnamed;
        long each = 1;
        for (int step = 0; Math.ceilDiv(count, each) > most; step++) {
            each = step % 3 == 1 ? each * 5 / 2 : each * 2;
        }
        List<Tile> tiles = new ArrayList<>();
        Iterator<Map.Entry<TaskName, Task>> next = tasks.entrySet().iterator();
        for (long left = count; left > 0; left -= each) {
            tiles.add(tile(next, Math.min(each, left)));
        }
        return tiles;
    }

    private Tile tile(Iterator<Map.Entry<TaskName, Task>> next, long size) {
        long running = 0;
        long done = 0;
        Map.Entry<TaskName, Task> from = null;
        Map.Entry<TaskName, Task> to = null;
        for (long i = 0; i < size && next.hasNext(); i++) {
            to = next.next();
            from = from == null ? to : from;
            Task task = to.getValue();
            running += task.running > 0 ? 1 : 0;
            done += task.running == 0 && (task.done || (finished && task.transition >= 0)) ? 1 : 0;
        }
        if (from == null || to == null) {
            return new Tile("", "", size, 0, 0, "");
        }
        Task task = to.getValue();
        String latest = size > 1 || task.transition < 0
                ? ""
                : outline.transitions().get(task.transition).name() + " on rank " + task.rank;
        return new Tile(from.getKey().toString(), to.getKey().toString(), size - running - done, running, done, latest);
    }
}
