package org.jeton.verifier.step;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Remembers that a transition is blocked by only what its lines down to the blocking one have seen. So a full place further
 * down, or one whose length alone is tested, is not copied for every state. One thread may use it.
 */
final class BlockedMemo {
    /** The first number of these memo keys, below those of {@link StepEffects}. */
    private static final int BLOCKING = -4;

    /** How many of a transition's views are kept, from the first. */
    private static final int MOST_VIEWS = 3;

    private enum Sight {
        NOTHING,
        LENGTH,
        TOKENS
    }

    /** What the lines down to one see of each of the transition's places. */
    private record View(int line, List<Sight> sights) {}

    private final SearchModel model;
    private final Map<Integer, List<View>> views = new HashMap<>();

    BlockedMemo(SearchModel model) {
        this.model = model;
    }

    private List<View> viewsOf(int transition) {
        NetStructure.Transition shape = model.transition(transition);
        List<Sight> sights = new ArrayList<>(Collections.nCopies(shape.looks().length, Sight.NOTHING));
        List<View> found = new ArrayList<>();
        for (int line = 0; line < shape.conditions().size() && found.size() < MOST_VIEWS; line++) {
            NetStructure.Condition condition = shape.conditions().get(line);
            int look = condition.look();
            Sight sight = condition.isTest() ? Sight.LENGTH : Sight.TOKENS;
            boolean widens = look >= 0 && sights.get(look).compareTo(sight) < 0;
            if (line > 0 && widens) {
                found.add(new View(line, List.copyOf(sights)));
            }
            if (condition.searches()) {
                break;
            }
            if (widens) {
                sights.set(look, sight);
            }
        }
        return found;
    }

    private int[] key(int step, View view, int[] inputs) {
        int[] key = new int[3 + inputs.length];
        key[0] = BLOCKING;
        key[1] = step;
        key[2] = view.line;
        for (int i = 0; i < inputs.length; i++) {
            key[3 + i] = switch (view.sights.get(i)) {
                case NOTHING -> 0;
                case LENGTH -> model.queues.size(inputs[i]);
                case TOKENS -> inputs[i];
            };
        }
        return key;
    }

    /** Null unless a start is known to be blocked on these queues. */
    @Nullable
    ExecutionResult recall(int step, int[] inputs) {
        for (View view : views.computeIfAbsent(model.transitionOf(step), this::viewsOf)) {
            ExecutionResult known = model.results.get(key(step, view, inputs), 3 + inputs.length);
            if (known != null) {
                return known;
            }
        }
        return null;
    }

    void remember(int step, int[] inputs, ExecutionResult result) {
        for (View view : views.computeIfAbsent(model.transitionOf(step), this::viewsOf)) {
            if (result.blocked() > 0 && result.blocked() <= view.line) {
                model.results.put(key(step, view, inputs), 3 + inputs.length, result);
                return;
            }
        }
    }
}
