package org.jeton.verifier.step;

import java.util.stream.IntStream;
import org.jeton.runtime.net.Attempt;
import org.jeton.runtime.place.TokenChoice;
import org.jeton.verifier.hazard.Trial;
import org.jeton.verifier.store.Queues;
import org.jspecify.annotations.Nullable;

/** Has the generated code try a transition's lines on stored queues. */
record InputMatching(SearchModel model) {
    /** The first choice is what a run takes unsteered. */
    static @Nullable TokenChoice steering(int choice) {
        return choice == 0 ? null : new TokenChoice(choice);
    }

    /** Takes a transition's tokens from some queues, which it replaces by what is left. */
    int match(Trial trial, RankCopy copy, int transition, int[] inputs, @Nullable TokenChoice choice) {
        NetStructure.Look[] looks = model.transition(transition).looks();
        int[][] loaded = new int[looks.length][];
        long[] identities = new long[looks.length];
        int from = trial.loads();
        for (int i = 0; i < looks.length; i++) {
            loaded[i] = model.queues.front(inputs[i], looks[i].depth());
            identities[i] = copy.load(trial, looks[i].place(), loaded[i]);
        }
        int blocked = copy.firing(transition).matchInputsForATool(true, choice);
        boolean ranJava = matchRunsJava(model.transition(transition));
        for (int i = 0; i < looks.length; i++) {
            int[] left = copy.unload(looks[i].place(), identities[i]);
            if (isSeen(model.transition(transition), i, blocked)) {
                trial.matched(from, loaded[i].length, left, ranJava);
            } else {
                trial.passedOver(from, loaded[i].length);
            }
            from += loaded[i].length;
            inputs[i] = remainder(inputs[i], loaded[i].length, left);
        }
        return blocked;
    }

    /** Whether an input line on one of a transition's places was reached. */
    private static boolean isSeen(NetStructure.Transition shape, int look, int blocked) {
        boolean searches = false;
        for (int line = 0; line < shape.conditions().size(); line++) {
            NetStructure.Condition condition = shape.conditions().get(line);
            searches |= condition.searches() && line < blocked;
            if (condition.look() == look
                    && !condition.isTest()
                    && (blocked == Attempt.ENABLED || line < blocked || searches)) {
                return true;
            }
        }
        return false;
    }

    private static boolean matchRunsJava(NetStructure.Transition shape) {
        int plainLines = 0;
        for (NetStructure.Need need : shape.essentials()) {
            plainLines += need.count();
        }
        return plainLines < shape.conditions().size();
    }

    /** A queue of whose first {@code loaded} tokens only those at some positions are left. */
    private int remainder(int queue, int loaded, int[] left) {
        int taken = loaded - left.length;
        if (left.length == 0 && taken == model.queues.size(queue)) {
            return Queues.EMPTY;
        }
        if (taken == 0 || left.length == 0 || left[0] == taken) {
            int rest = queue;
            for (int i = 0; i < taken; i++) {
                rest = model.queues.tail(rest);
            }
            return rest;
        }
        int[] all = model.queues.elements(queue);
        return model.queues.of(IntStream.concat(IntStream.of(left), IntStream.range(loaded, all.length))
                .map(position -> all[position])
                .toArray());
    }
}
