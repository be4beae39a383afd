package org.jeton.runtime.engine;

import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.net.Transition;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.place.Sleeper;

/**
 * The transitions of a rank that may be enabled, best first: by priority, then least recently started. One found
 * disabled sleeps until a place that it depends on changes, so a firing costs the same in a net of any size.
 */
final class Agenda {
    private final Entry[] entries;

    /** A binary heap of indexes into {@link #entries}. */
    private final int[] heap;

    private final List<Entry> held = new ArrayList<>();
    private int awake;
    private long clock;

    Agenda(List<Firing> firings) {
        entries = new Entry[firings.size()];
        heap = new int[entries.length];
        for (int i = 0; i < entries.length; i++) {
            entries[i] = new Entry(i, firings.get(i).declaredTransition());
            entries[i].started = clock++;
            wake(entries[i]);
        }
    }

    boolean isEmpty() {
        return awake == 0;
    }

    /** The transition to try next. The agenda must not be empty. */
    Entry first() {
        return entries[heap[0]];
    }

    /** Takes the first entry off, before it is tried; changes to places that its start makes may then reorder the rest. */
    void removeFirst() {
        int last = heap[--awake];
        if (awake == 0) {
            return;
        }
        Entry moved = entries[last];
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
        heap[at] = last;
    }

    /** Puts a removed entry back, behind its equals. */
    void started(Entry entry) {
        entry.started = clock++;
        insert(entry);
    }

    /** Lets a removed entry sleep: on one empty place that it needs if there is one, else on all that it looks at. */
    void disabled(Entry entry) {
        entry.asleep = true;
        Alarm[] alarms = entry.alarms;
        for (int i = 0; i < entry.needed; i++) {
            if (alarms[i].place().isEmpty()) {
                alarms[i].sleep();
                return;
            }
        }
        for (Alarm alarm : alarms) {
            alarm.sleep();
        }
    }

    /** Keeps a removed entry off until {@link #release}. */
    void hold(Entry entry) {
        held.add(entry);
    }

    void release() {
        while (!held.isEmpty()) {
            insert(held.removeLast());
        }
    }

    private void wake(Entry entry) {
        if (entry.asleep) {
            entry.asleep = false;
            insert(entry);
        }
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
    final class Entry {
        final int index;
        final Transition transition;

        /** Whether it is serial or collective, so that a running firing can keep another from starting. */
        final boolean exclusive;

        boolean running;

        private final int priority;
        private final int needed;
        private final Alarm[] alarms;
        private long started;
        private boolean asleep = true;

        private Entry(int index, Transition transition) {
            this.index = index;
            this.transition = transition;
            exclusive = transition.isSerial() || transition.isCollective();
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

        private boolean precedes(Entry other) {
            return priority == other.priority ? started < other.started : priority > other.priority;
        }
    }

    private final class Alarm extends Sleeper {
        private final Entry entry;

        Alarm(Entry entry, Place<?> place) {
            super(place);
            this.entry = entry;
        }

        @Override
        protected void wake() {
            Agenda.this.wake(entry);
        }
    }
}
