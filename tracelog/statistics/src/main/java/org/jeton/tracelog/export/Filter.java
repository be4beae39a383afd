package org.jeton.tracelog.export;

import java.util.Set;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Packets;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.Series;

/** A choice, applied to one run. */
final class Filter {
    private final Run run;
    private final ExportChoice choice;
    private final boolean[] transitions;
    private final boolean[] places;
    private final ExportChoice.Times range;

    Filter(Run run, ExportChoice choice) {
        this.run = run;
        this.choice = choice;
        transitions = new boolean[run.transitions().size()];
        for (int i = 0; i < transitions.length; i++) {
            transitions[i] = has(choice.transitions(), run.transitionName(i));
        }
        places = new boolean[run.places().size()];
        for (int i = 0; i < places.length; i++) {
            places[i] = has(choice.places(), run.places().get(i).name());
        }
        range = choice.range().orElse(new ExportChoice.Times(0, Long.MAX_VALUE));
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
                && overlaps(packets.sent(packet), received < 0 ? run.makespan() : received);
    }

    boolean series(Series series) {
        return switch (series.role()) {
            case TOKENS -> has(choice.places(), series.owner());
            case LABEL -> has(choice.places(), series.owner()) && column(series.name());
            case VARIABLE -> true;
        };
    }
}
