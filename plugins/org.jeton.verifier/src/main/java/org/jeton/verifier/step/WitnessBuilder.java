package org.jeton.verifier.step;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.runtime.state.Step;
import org.jeton.verifier.store.StateCursor;
import org.jeton.verifier.store.StateStore;

/** Puts stored states and the ways to them into the user's terms. It runs none of the net's code. */
public final class WitnessBuilder {
    private static final int MOST_LINES = 12;

    private final SearchModel model;
    private final StateStore store;
    private final StateCursor cursor;
    private final Stepper stepper;

    public WitnessBuilder(SearchModel model, StateStore store) {
        this.model = model;
        this.store = store;
        cursor = new StateCursor(store);
        stepper = new Stepper(model, cursor);
    }

    /** The steps from the initial state to another. */
    public List<Step> wayTo(int state) {
        Way way = new Way(state);
        way.steps.addAll(way.quits);
        return way.steps;
    }

    /** The same and one more, which fails; if it fails {@code late}, that is a start with its finish. */
    public List<Step> wayThrough(int state, int step, boolean late) {
        Way way = new Way(state);
        int worker = way.add(step);
        if (late) {
            way.steps.add(Step.finish(Steps.rank(step), worker));
        }
        return way.steps;
    }

    /** What a state at rest has left, a line for each rank that has something. */
    public String leftovers(int state) {
        cursor.moveTo(state);
        List<String> lines = new ArrayList<>();
        for (int rank = 0; rank < model.ranks; rank++) {
            List<String> parts = new ArrayList<>();
            if (stepper.collectiveOf(rank) >= 0) {
                parts.add("waits in the collective " + nameOf(stepper.collectiveOf(rank)));
            }
            for (int place = 0; place < model.net.places().size(); place++) {
                int size = model.queues.size(cursor.get(model.layout.place(rank, place)));
                if (size > 0) {
                    parts.add(size
                            + (size == 1 ? " token in " : " tokens in ")
                            + model.net.places().get(place).name());
                }
            }
            if (!parts.isEmpty()) {
                lines.add("  rank " + rank + ": " + String.join(", ", shortened(parts, "...")) + "\n");
            }
        }
        return lines.isEmpty() ? "  no token is left\n" : String.join("", shortened(lines, "  ...\n"));
    }

    private static List<String> shortened(List<String> items, String ellipsis) {
        return items.size() <= MOST_LINES
                ? items
                : Stream.concat(items.stream().limit(MOST_LINES), Stream.of(ellipsis))
                        .toList();
    }

    private String nameOf(int transition) {
        return model.transition(transition).name();
    }

    /** Follows stored steps, and gives each start a worker. */
    private final class Way {
        final List<Step> steps = new ArrayList<>();

        /** The finishes that quit. They come last, since the simulator's other ranks learn of a quit at once. */
        final List<Step> quits = new ArrayList<>();

        /** By rank and worker, the number of the firing that is running, or {@link Steps#MEETING} negated. */
        private final List<Map<Integer, Integer>> busy = new ArrayList<>();

        Way(int end) {
            IntStream.range(0, model.ranks).forEach(_ -> busy.add(new TreeMap<>()));
            Deque<Integer> states = new ArrayDeque<>();
            for (int state = end; state != 0; state = store.parent(state)) {
                states.addFirst(state);
            }
            cursor.moveTo(0);
            for (int state : states) {
                int before = stepper.quits();
                goTo(state);
                if (stepper.quits() > before) {
                    quits.add(steps.removeLast());
                }
            }
        }

        private void goTo(int state) {
            int step = store.step(state);
            int rank = Steps.rank(step);
            int[] before = stepper.running(rank);
            int worker = add(step);
            cursor.moveTo(state);
            if (Steps.kind(step) == Steps.Kind.FINISH || Steps.kind(step) == Steps.Kind.RECEIVE) {
                return;
            }
            if (model.transition(model.transitionOf(step)).collective()) {
                busy.get(rank).put(worker, -Steps.MEETING);
            } else if (model.overlaps()) {
                int[] after = stepper.running(rank);
                busy.get(rank).put(worker, after[Arrays.mismatch(before, after)]);
            } else {
                steps.add(Step.finish(rank, worker));
            }
        }

        /** Adds a step of the cursor's state, and gives its worker. */
        int add(int step) {
            int rank = Steps.rank(step);
            int subject = Steps.subject(step);
            Map<Integer, Integer> own = busy.get(rank);
            int worker = Steps.kind(step) == Steps.Kind.START_ON_DEVICE ? Step.DEVICE : 0;
            switch (Steps.kind(step)) {
                case RECEIVE -> steps.add(Step.receive(rank, subject));
                case START, START_ON_DEVICE -> {
                    while (own.containsKey(worker)) {
                        worker++;
                    }
                    steps.add(Step.start(rank, worker, nameOf(model.transitionOf(step)))
                            .withChoice(model.choiceOf(step)));
                }
                case FINISH -> {
                    int firing = subject == Steps.MEETING ? -Steps.MEETING : stepper.running(rank)[subject];
                    worker = own.entrySet().stream()
                            .filter(entry -> entry.getValue() == firing)
                            .findFirst()
                            .orElseThrow()
                            .getKey();
                    own.remove(worker);
                    steps.add(Step.finish(rank, worker));
                }
            }
            return worker;
        }
    }
}
