package org.jeton.runtime.engine;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.runtime.place.Place;

/**
 * Looks at a rank from another thread, without its lock, which a firing that hangs may hold. What it reads may be a step apart,
 * and is exact for a rank that stands still.
 */
public record RankProbe(Rank rank) {
    private static final int NAMED_TRANSITIONS = 4;

    /** A number that changes whenever a token comes or goes. */
    public long changes() {
        long sum = 0;
        for (Place<?> place : rank.places) {
            sum += place.version();
        }
        return sum;
    }

    /** A number that stays the same for as long as a worker is in one firing. */
    public long progressOf(Worker worker) {
        // An only worker fires many times for one look.
        return (worker.looks * 31L + worker.doing) * 31 + (worker.atOnce ? changes() : 0);
    }

    /** The transition that a worker is matching or firing, or -1. */
    public int transitionOf(Worker worker) {
        return worker.waiting || rank.isOver() ? -1 : worker.doing;
    }

    public String nameOf(int transition) {
        return rank.agenda.transitions[transition].name();
    }

    /** The names of the classes that fire its transitions, in their order. */
    public List<String> firingClasses() {
        return Stream.of(rank.workers().getFirst().firings)
                .map(firing -> firing.getClass().getName())
                .toList();
    }

    /** The variables of a firing whose code is running. This calls the tokens' {@code toString}. */
    public List<String> variablesOf(Worker worker, int transition) throws IllegalAccessException {
        CapturedVariables variables = new CapturedVariables();
        variables.capture(worker.firing(transition));
        return variables.shown().stream()
                .map(variable -> variable.name() + " = " + variable.text().replaceAll("\\p{Cc}", " "))
                .toList();
    }

    /** What a rank with an idle worker waits for, as the rest of a sentence. It runs none of the net's code. */
    public String waiting() {
        if (rank.isOver() || rank.termination.hasQuit()) {
            return "waits for the run to end";
        }
        for (Worker worker : rank.workers()) {
            int claimed = worker.claimed;
            if (worker.waiting && claimed >= 0) {
                return "waits in the collective " + nameOf(claimed) + " for the ranks that are not in it";
            }
        }
        int full = rank.flow.fullWindow;
        if (full >= 0) {
            return "waits until rank " + full + " has taken the tokens that were sent to it";
        }
        // A transition that has some of its tokens is the likeliest to be next.
        List<String> lacks = Stream.of(rank.agenda.transitions)
                .filter(transition -> transition.needed().stream().anyMatch(Place::isEmpty))
                .sorted(Comparator.comparing(
                        transition -> transition.needed().stream().allMatch(Place::isEmpty)))
                .map(transition -> transition.name() + " needs "
                        + transition.needed().stream()
                                .filter(Place::isEmpty)
                                .map(Place::name)
                                .collect(Collectors.joining(" and ")))
                .toList();
        if (lacks.isEmpty()) {
            return rank.isHeld() ? "is paused" : "waits for tokens that enable a transition";
        }
        return "waits for tokens: " + lacks.stream().limit(NAMED_TRANSITIONS).collect(Collectors.joining("; "))
                + (lacks.size() > NAMED_TRANSITIONS ? "; and " + (lacks.size() - NAMED_TRANSITIONS) + " more" : "");
    }
}
