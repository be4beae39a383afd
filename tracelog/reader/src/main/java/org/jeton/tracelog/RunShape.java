package org.jeton.tracelog;

import java.util.List;
import java.util.stream.IntStream;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.trace.TraceHeader;

/** A run's outline and size, in arrays for the loop that reads records. Nothing changes them. */
final class RunShape {
    /** Far above any real run's; they keep a packet's route within 64 bits. */
    private static final int MOST_RANKS = 4096;

    private static final int MOST_WORKERS = 4096;
    private static final int MOST_NODES = 1 << 19;

    /** One transition. */
    static final class Lines {
        final boolean collective;
        final boolean timed;
        final Outline.Take[] takes;
        final Outline.Make[] makes;
        final int startValues;
        final int endValues;

        /** The places that the lines name, each once. */
        final int[] inputPlaces;

        final int[] outputPlaces;

        private Lines(Outline.Transition transition) {
            collective = transition.collective();
            timed = transition.timed();
            takes = transition.takes().toArray(new Outline.Take[0]);
            makes = transition.makes().toArray(new Outline.Make[0]);
            startValues = transition.startValues().size();
            endValues = transition.endValues().size();
            inputPlaces = transition.takes().stream()
                    .mapToInt(Outline.Take::place)
                    .distinct()
                    .toArray();
            outputPlaces = transition.makes().stream()
                    .mapToInt(Outline.Make::place)
                    .distinct()
                    .toArray();
        }
    }

    final Outline outline;
    final int ranks;
    final int workers;
    final int places;
    final Lines[] transitions;
    final boolean[] indexed;

    /** For each place, the values in a token's label; 0 if it is not traced. */
    final int[] labelValues;

    /** The most lines that one step has. */
    final int mostLines;

    /** @throws IllegalArgumentException if no run can have that header */
    RunShape(TraceHeader header) {
        outline = header.outline();
        ranks = header.ranks();
        workers = header.workers();
        List<Outline.Place> all = outline.places();
        places = all.size();
        transitions = outline.transitions().stream().map(Lines::new).toArray(Lines[]::new);
        if (ranks < 1
                || ranks > MOST_RANKS
                || workers < 1
                || workers > MOST_WORKERS
                || Math.max(places, transitions.length) > MOST_NODES) {
            throw new IllegalArgumentException("the run's size is out of range");
        }
        indexed = new boolean[places];
        labelValues = new int[places];
        for (int i = 0; i < places; i++) {
            Outline.Place place = all.get(i);
            indexed[i] = place.indexed();
            labelValues[i] = place.traced() ? Math.max(1, place.values().size()) : 0;
        }
        mostLines = IntStream.range(0, transitions.length)
                .map(i -> Math.max(transitions[i].takes.length, transitions[i].makes.length))
                .reduce(1, Math::max);
    }

    String transitionName(int transition) {
        return outline.transitions().get(transition).name();
    }

    String placeName(int place) {
        return outline.places().get(place).name();
    }
}
