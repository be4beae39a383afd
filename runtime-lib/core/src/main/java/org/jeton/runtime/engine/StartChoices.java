package org.jeton.runtime.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jeton.runtime.control.StepCodes;
import org.jeton.runtime.net.Attempt;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.place.DisplayText;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.place.TokenChoice;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.Step;
import org.jspecify.annotations.Nullable;

/**
 * The tokens with which a tool can start a rank's transitions. A real run offers only those that it would take itself, since
 * its trace could not tell of others.
 */
record StartChoices(Rank rank, boolean simulated) {
    private static final int SHOWN_LENGTH = 60;

    /** For each choice, its names and tokens in turn. Empty if the transition offers none. */
    List<List<@Nullable Object>> of(int worker, int transition) {
        Firing firing = rank.workers().get(worker).firing(transition);
        if (!simulated || !firing.declaredTransition().offersChoices()) {
            return List.of();
        }
        TokenChoice all = new TokenChoice(TokenChoice.MOST - 1);
        try {
            firing.matchInputsForATool(false, all);
        } catch (RuntimeException _) {
            // The search for the next choice throws, which only a step to that choice reports.
            return all.found();
        } finally {
            forgetVerdicts();
        }
        return all.found();
    }

    /** Takes the tokens of a choice, if there is one. */
    boolean take(Firing firing, int choice) {
        if (choice == 0) {
            if (firing.matchInputsForATool(true) == Attempt.ENABLED) {
                return true;
            }
            // A filter that has turned a token down may rest on more than that token.
            forgetVerdicts();
            return firing.matchInputsForATool(true) == Attempt.ENABLED;
        }
        try {
            return simulated
                    && firing.declaredTransition().offersChoices()
                    && firing.matchInputsForATool(true, new TokenChoice(choice)) == Attempt.ENABLED;
        } finally {
            forgetVerdicts();
        }
    }

    private void forgetVerdicts() {
        rank.places.forEach(Place::forgetVerdicts);
    }

    /** What the starts among some enabled steps would take. */
    List<NetState.Choice> inWords(long[] steps, StepCodes codes, int cpuWorkers) {
        List<NetState.Choice> all = new ArrayList<>();
        for (long step : steps) {
            if (StepCodes.kind(step) == Step.Kind.START && StepCodes.choice(step) == 0) {
                int worker = StepCodes.worker(step);
                int choice = 0;
                for (List<@Nullable Object> tokens : of(
                        worker < Step.DEVICE ? worker : cpuWorkers + worker - Step.DEVICE, StepCodes.subject(step))) {
                    all.add(new NetState.Choice(codes.decode(step).withChoice(choice++), inWords(tokens)));
                }
            }
        }
        return all;
    }

    private static String inWords(List<@Nullable Object> tokens) {
        StringJoiner words = new StringJoiner(", ");
        for (int i = 0; i < tokens.size(); i += 2) {
            words.add(tokens.get(i) + " = " + DisplayText.line(tokens.get(i + 1), SHOWN_LENGTH));
        }
        return words.toString();
    }
}
