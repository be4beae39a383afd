package org.jeton.tracelog.export;

import java.util.List;
import java.util.Set;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Packets;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.Series;

/** Tells which firings, packets, series and columns of a run an {@link ExportChoice} includes. */
final class ExportFilter {
    private final Run run;
    private final ExportChoice choice;
    private final boolean[] transitions;
    private final boolean[] places;
    private final ExportChoice.Times range;

    ExportFilter(Run run, ExportChoice choice) {
        this.run = run;
        this.choice = choice;
        transitions = chosen(choice.transitions(), run.transitionNames());
        places = chosen(choice.places(), run.placeNames());
        range = choice.range().orElse(new ExportChoice.Times(0, Long.MAX_VALUE));
    }

    private static boolean[] chosen(Set<String> wanted, List<String> names) {
        boolean[] chosen = new boolean[names.size()];
        for (int i = 0; i < chosen.length; i++) {
            chosen[i] = has(wanted, names.get(i));
        }
        return chosen;
    }

    private static boolean has(Set<String> chosen, String name) {
        return chosen.isEmpty() || chosen.contains(name);
    }

    ExportChoice.Times range() {
        return range;
    }

    boolean column(String name) {
        return has(choice.columns(), name);
    }

    boolean transition(int transition) {
        return transitions[transition];
    }

    /** What has no place passes. */
    boolean place(int place) {
        return place < 0 || places[place];
    }

    boolean overlaps(long from, long to) {
        return from <= range.to() && to >= range.from();
    }

    boolean firing(int firing) {
        Firings firings = run.firings();
        return transitions[firings.transition(firing)] && overlaps(firings.start(firing), firings.end(firing));
    }

    boolean packet(int packet) {
        Packets packets = run.packets();
        int producer = packets.producer(packet);
        long received = packets.received(packet);
        return place(packets.place(packet))
                && (producer < 0 || transitions[run.firings().transition(producer)])
                && (received < 0
                        ? overlaps(packets.sent(packet), run.makespan())
                        : overlaps(Math.min(packets.sent(packet), received), Math.max(packets.sent(packet), received)));
    }

    boolean series(Series series) {
        return switch (series.role()) {
            case TOKENS -> has(choice.places(), series.owner());
            case LABEL -> has(choice.places(), series.owner()) && column(series.name());
            case VARIABLE -> true;
        };
    }
}
