package org.jeton.generator.semantics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jeton.generator.semantics.Matcher.Match;
import org.jeton.generator.semantics.Plan.Input;
import org.jeton.generator.semantics.Plan.Mode;
import org.jeton.generator.semantics.Plan.Transition;
import org.jeton.generator.semantics.Queues.Slot;

/**
 * The state of a rank with one worker, which tries every transition anew at each step.
 *
 * @param waiting the transitions, the one started least recently first
 */
record NaiveRank(int rank, int ranks, Queues queues, List<Transition> waiting) {
    record Step(Firing firing, NaiveRank after) {}

    static NaiveRank initial(Plan plan, Marking marking, int rank) {
        var queues = new Queues(Map.of());
        for (int i = 0; i < plan.places().size(); i++) {
            queues = queues.append(
                    plan.places().get(i), marking.tokens().get(rank).get(i), rank);
        }
        return new NaiveRank(rank, marking.ranks(), queues, plan.transitions());
    }

    /** The firings from here until nothing is enabled, if no packet arrives. */
    List<Firing> runAlone() {
        var firings = new ArrayList<Firing>();
        for (Optional<Step> step = fire();
                step.isPresent();
                step = step.get().after().fire()) {
            firings.add(step.get().firing());
        }
        return firings;
    }

    NaiveRank receive(Firing.Packet packet, int sender) {
        return new NaiveRank(rank, ranks, queues.append(packet.place(), packet.values(), sender), waiting);
    }

    /** The one firing that a real run must take next; empty if nothing is enabled. */
    Optional<Step> fire() {
        Map<String, Integer> context = Map.of(Term.RANK, rank, Term.RANKS, ranks);
        return waiting.stream()
                .sorted(Comparator.comparingInt(transition -> -transition.priority()))
                .flatMap(transition ->
                        new Matcher(queues, transition).match(context).map(match -> fire(transition, match)).stream())
                .findFirst();
    }

    private Step fire(Transition transition, Match match) {
        var firing = new Firing(
                rank,
                transition,
                transition.variables().stream().map(match.variables()::get).toList());
        List<Plan.Line> lines = transition.lines();
        var taken = new HashSet<Slot>();
        IntStream.range(0, lines.size())
                .filter(line -> lines.get(line) instanceof Input input && input.mode() != Mode.READ)
                .forEach(line -> taken.addAll(match.picked().get(line)));
        Queues next = queues.without(taken);
        for (int line = 0; line < lines.size(); line++) {
            if (lines.get(line) instanceof Input input && input.mode() == Mode.INOUT) {
                int added = input.isIncremented() ? 1 : 0;
                List<Integer> back = match.picked().get(line).stream()
                        .map(slot -> queues.at(slot).value() + added)
                        .toList();
                next = next.append(input.place(), back, rank);
            } else if (lines.get(line) instanceof Plan.Output output) {
                for (Firing.Packet packet : firing.packets(output, ranks)) {
                    next = packet.target() == rank ? next.append(packet.place(), packet.values(), rank) : next;
                }
            }
        }
        var order = new ArrayList<>(waiting);
        order.remove(transition);
        order.add(transition);
        return new Step(firing, new NaiveRank(rank, ranks, next, order));
    }
}
