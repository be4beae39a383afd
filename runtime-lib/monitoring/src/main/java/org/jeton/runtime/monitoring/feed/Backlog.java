package org.jeton.runtime.monitoring.feed;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** The newest items of a numbered series, within a number of bytes. One thread at a time. */
public final class Backlog {
    /** What an item takes beyond its bytes. */
    private static final int OVERHEAD = 64;

    private final long room;
    private final int least;
    private final Deque<MonitorEvent> items = new ArrayDeque<>();
    private long bytes;
    private long end;

    /** It keeps {@code least} items whatever their size. */
    public Backlog(long room, int least) {
        this.room = room;
        this.least = least;
    }

    public void add(MonitorEvent item) {
        items.addLast(item);
        end++;
        bytes += item.bytes().length + OVERHEAD;
        while (bytes > room && items.size() > least) {
            bytes -= items.removeFirst().bytes().length + OVERHEAD;
        }
    }

    /** The number of the oldest item that is kept. */
    public long first() {
        return end - items.size();
    }

    /** The number that the next item will have. */
    public long end() {
        return end;
    }

    /** Those that are kept, from a number on. */
    public List<MonitorEvent> from(long number) {
        List<MonitorEvent> newest = new ArrayList<>();
        for (Iterator<MonitorEvent> back = items.descendingIterator();
                back.hasNext() && newest.size() < end - number; ) {
            newest.add(back.next());
        }
        return newest.reversed();
    }
}
