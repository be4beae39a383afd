package org.jeton.tracelog.export;

import java.io.IOException;
import java.util.List;
import java.util.PriorityQueue;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Packets;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.Series;
import org.jeton.tracelog.run.WorkProgress;

/** Gives a listener the chosen events of a run in the order of time. It holds only what is under way. */
final class OrderedEvents {
    /** Takes the events. A worker's firing ends before its next starts, even at the same time. */
    interface Listener {
        /** Gives the series whose points it wants. */
        default List<Series> begin() throws IOException {
            return List.of();
        }

        void firing(long time, int firing, boolean starts) throws IOException;

        void packet(long time, int packet, boolean leaves) throws IOException;

        /** {@code series} is an index into those of {@link #begin}. */
        default void point(long time, int series, double value) throws IOException {}

        default void end(long time) throws IOException {}
    }

    /** In the order that they take at one time. */
    private enum Kind {
        FINISH,
        RECEIVE,
        SEND,
        START,
        POINT
    }

    private record Event(long time, Kind kind, int index, int point) implements Comparable<Event> {
        @Override
        public int compareTo(Event other) {
            int order = time != other.time ? Long.compare(time, other.time) : kind.compareTo(other.kind);
            return order != 0 ? order : Integer.compare(index, other.index);
        }
    }

    private final Firings firings;
    private final Packets packets;
    private final ExportFilter filter;
    private final Listener listener;
    private final List<Series> series;
    private final PriorityQueue<Event> coming = new PriorityQueue<>();

    private OrderedEvents(Run run, ExportFilter filter, Listener listener) throws IOException {
        firings = run.firings();
        packets = run.packets();
        this.filter = filter;
        this.listener = listener;
        series = listener.begin();
    }

    static void play(Run run, ExportFilter filter, Listener listener, WorkProgress progress) throws IOException {
        OrderedEvents line = new OrderedEvents(run, filter, listener);
        line.planStart(0);
        line.planSend(0);
        // Only by another tool's clocks can a packet arrive before it has left.
        for (int packet = 0; run.trace().isEmpty() && packet < line.packets.count(); packet++) {
            if (line.isEarly(packet) && filter.packet(packet)) {
                line.coming.add(new Event(line.packets.received(packet), Kind.RECEIVE, packet, 0));
            }
        }
        long from = filter.range().from();
        for (int i = 0; i < line.series.size(); i++) {
            line.planPoint(i, Math.max(0, line.series.get(i).firstFrom(from) - 1));
        }
        long time = 0;
        for (long told = 0; !line.coming.isEmpty(); told++) {
            Event event = line.coming.remove();
            time = event.time;
            if ((told & 0xffff) == 0) {
                progress.report((double) time / (double) Math.max(1, run.makespan()));
            }
            line.tell(event);
        }
        listener.end(Math.max(time, Math.min(run.makespan(), filter.range().to())));
    }

    private void tell(Event event) throws IOException {
        int index = event.index;
        switch (event.kind) {
            case START -> {
                listener.firing(event.time, index, true);
                coming.add(new Event(firings.end(index), Kind.FINISH, index, 0));
                planStart(index + 1);
            }
            case FINISH -> listener.firing(event.time, index, false);
            case SEND -> {
                listener.packet(event.time, index, true);
                if (packets.received(index) >= event.time) {
                    coming.add(new Event(packets.received(index), Kind.RECEIVE, index, 0));
                }
                planSend(index + 1);
            }
            case RECEIVE -> listener.packet(event.time, index, false);
            case POINT -> {
                listener.point(event.time, index, series.get(index).value(event.point));
                planPoint(index, event.point + 1);
            }
        }
    }

    private boolean isEarly(int packet) {
        return packets.received(packet) >= 0 && packets.received(packet) < packets.sent(packet);
    }

    private void planStart(int from) {
        for (int firing = from; firing < firings.count(); firing++) {
            if (filter.firing(firing)) {
                coming.add(new Event(firings.start(firing), Kind.START, firing, 0));
                return;
            }
        }
    }

    private void planSend(int from) {
        for (int packet = from; packet < packets.count(); packet++) {
            if (filter.packet(packet)) {
                coming.add(new Event(packets.sent(packet), Kind.SEND, packet, 0));
                return;
            }
        }
    }

    /** Of several points at one time, the last holds. One from before the range moves to its start. */
    private void planPoint(int index, int from) {
        Series points = series.get(index);
        if (from < points.count() && points.time(from) <= filter.range().to()) {
            long time = Math.max(points.time(from), filter.range().from());
            int last = from;
            while (last + 1 < points.count() && points.time(last + 1) <= time) {
                last++;
            }
            coming.add(new Event(time, Kind.POINT, index, last));
        }
    }
}
