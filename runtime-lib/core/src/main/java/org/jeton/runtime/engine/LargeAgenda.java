package org.jeton.runtime.engine;

import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.net.Attempt;
import org.jeton.runtime.net.Transition;
import org.jeton.runtime.place.ChangeWaiter;
import org.jeton.runtime.place.Place;
import org.jspecify.annotations.Nullable;

/**
 * The agenda of a net of any size. The transitions that may be enabled are in a heap, and the others sleep on their
 * places, so a firing costs the same however many transitions have nothing to do with it.
 */
final class LargeAgenda extends Agenda {
    private final Entry[] entries;

    /** A binary heap of indexes into {@link #entries}, the best first. */
    private final int[] heap;

    private final List<Entry> held = new ArrayList<>();
    private final @Nullable WorkerPool pool;

    /** Those that the present worker has passed over, for another kind of worker. */
    private final List<Entry> passed = new ArrayList<>();

    private int awake;
    private long clock;

    LargeAgenda(List<Transition> transitions, @Nullable WorkerPool pool) {
        super(transitions);
        this.pool = pool;
        entries = new Entry[transitions.size()];
        heap = new int[entries.length];
        for (int i = 0; i < entries.length; i++) {
            entries[i] = new Entry(i, transitions.get(i));
            entries[i].started = clock++;
            insert(entries[i]);
        }
    }

    @Override
    boolean isEmpty() {
        return awake == 0;
    }

    @Override
    boolean hasWork() {
        for (int i = 0; i < awake; i++) {
            if (pool == null || pool.canRun(heap[i])) {
                return true;
            }
        }
        return false;
    }

    /** A CPU worker that woke in vain at each of a device's firings would compete with the driver's threads. */
    @Override
    boolean concernsOthers(Worker worker) {
        for (int i = 0; pool != null && i < awake; i++) {
            if (pool.hasFreeBeside(worker, heap[i])) {
                return true;
            }
        }
        return pool == null;
    }

    @Override
    int start(Worker worker) throws Exception {
        int started = startBest(worker);
        while (!passed.isEmpty()) {
            insert(passed.removeLast());
        }
        return started;
    }

    private int startBest(Worker worker) throws Exception {
        while (awake > 0) {
            Entry entry = removeFirst();
            if (isHeldBack(entry.index)) {
                held.add(entry);
            } else if (pool != null && !worker.canRun(entry.index)) {
                passed.add(entry);
            } else if (pool != null && pool.leavesToDevice(worker, entry.index)) {
                worker.doing = entry.index;
                if (worker.firing(entry.index).matchInputs(false) == Attempt.ENABLED) {
                    // Nothing of a lower priority may start until the device has taken it.
                    passed.add(entry);
                    return NONE;
                }
                entry.sleep();
            } else if (worker.tryToStart(entry.index)) {
                entry.started = clock++;
                if (!entry.sleepIfStarved()) {
                    insert(entry);
                }
                return entry.index;
            } else {
                entry.sleep();
            }
        }
        return NONE;
    }

    @Override
    void wake(int transition) {
        Entry entry = entries[transition];
        if (entry.asleep) {
            entry.asleep = false;
            insert(entry);
        }
    }

    @Override
    void release() {
        while (!held.isEmpty()) {
            insert(held.removeLast());
        }
    }

    private Entry removeFirst() {
        Entry first = entries[heap[0]];
        Entry moved = entries[heap[--awake]];
        int at = 0;
        for (int child = 1; child < awake; child = 2 * at + 1) {
            if (child + 1 < awake && entries[heap[child + 1]].precedes(entries[heap[child]])) {
                child++;
            }
            if (moved.precedes(entries[heap[child]])) {
                break;
            }
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = moved.index;
        return first;
    }

    private void insert(Entry entry) {
        int at = awake++;
        while (at > 0 && entry.precedes(entries[heap[(at - 1) >> 1]])) {
            heap[at] = heap[(at - 1) >> 1];
            at = (at - 1) >> 1;
        }
        heap[at] = entry.index;
    }

    /** One transition on this rank. */
    private final class Entry {
        private final int index;
        private final int priority;
        private final int needed;
        private final Alarm[] alarms;
        private long started;
        private boolean asleep;

        Entry(int index, Transition transition) {
            this.index = index;
            priority = transition.priority();
            needed = transition.needed().size();
            alarms = new Alarm[needed + transition.consulted().size()];
            for (int i = 0; i < alarms.length; i++) {
                alarms[i] = new Alarm(
                        this,
                        i < needed
                                ? transition.needed().get(i)
                                : transition.consulted().get(i - needed));
            }
        }

        boolean precedes(Entry other) {
            return priority == other.priority ? started < other.started : priority > other.priority;
        }

        /** Sleeps on one empty place that it needs if there is one, else on all that it looks at. */
        void sleep() {
            if (!sleepIfStarved()) {
                asleep = true;
                for (Alarm alarm : alarms) {
                    alarm.sleep();
                }
            }
        }

        boolean sleepIfStarved() {
            for (int i = 0; i < needed; i++) {
                if (alarms[i].place().isEmpty()) {
                    asleep = true;
                    alarms[i].sleep();
                    return true;
                }
            }
            return false;
        }
    }

    private final class Alarm extends ChangeWaiter {
        private final Entry entry;

        Alarm(Entry entry, Place<?> place) {
            super(place);
            this.entry = entry;
        }

        @Override
        protected void wake() {
            LargeAgenda.this.wake(entry.index);
        }
    }
}
