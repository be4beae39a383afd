package org.jeton.verifier.reduction;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.verifier.step.NetStructure;
import org.jeton.verifier.step.NetStructure.Look;
import org.jeton.verifier.step.ObservedBehaviour;
import org.jeton.verifier.step.SearchModel;
import org.jeton.verifier.step.Stepper;

/**
 * A net's actions, and for each the others that may not commute with it. An action is a transition's start or finish on a
 * rank, or a channel's receive for one place; with one worker, a start includes its finish unless it is a collective's.
 * Actions and sets of them are the nodes of one graph, which keeps it linear in the size of the net. Any thread may read it.
 */
public final class Conflicts {
    static final int UNKNOWN = -1;

    /** The kinds of set. Most are of one rank, and of one place or priority. */
    private enum Role {
        ADDERS,
        TAKERS,
        LOOKERS,
        UNSTABLE_LOOKERS,
        OUTRANKED_THROUGH,
        BELOW,
        ABOVE,
        STARTS,
        FINISHES,
        RECEIVES,
        COLLECTIVE_STARTS,
        COLLECTIVE_FINISHES,
        ALL_COLLECTIVE_STARTS,
        SENDERS,
        WRITERS,
        WATCHED_WRITERS,
        WATCHERS,
        QUITTERS
    }

    private record Key(Role role, int rank, int subject) {}

    /** A receiving action, with the set of those that send what it receives. */
    record Receive(int rank, int source, int place, int senders) {}

    final int transitions;
    final int actions;
    final List<Receive> receives = new ArrayList<>();

    /** For an action the nodes that it conflicts with, and for a set its members. */
    final int[][] links;

    /** By rank and place. */
    final int[][] adders;

    final int[][] takers;

    /** By rank. */
    final int[] finishes;

    private final SearchModel model;
    private final Set<ObservedBehaviour> behaviours;
    private final int[][] receiveActions;
    private final List<Set<Integer>> graph = new ArrayList<>();
    private final Map<Key, Integer> sets = new HashMap<>();

    /** For a model without devices. The stepper tells the priorities. */
    public Conflicts(SearchModel model, Set<ObservedBehaviour> behaviours, Stepper stepper) {
        this.model = model;
        this.behaviours = behaviours;
        transitions = model.net.transitions().size();
        List<ObservedBehaviour.Emits> emits = behaviours.stream()
                .filter(ObservedBehaviour.Emits.class::isInstance)
                .map(ObservedBehaviour.Emits.class::cast)
                .sorted(Comparator.comparingInt(ObservedBehaviour.Emits::rank)
                        .thenComparingInt(ObservedBehaviour.Emits::transition)
                        .thenComparingInt(ObservedBehaviour.Emits::target)
                        .thenComparingInt(ObservedBehaviour.Emits::place))
                .toList();
        List<Receive> routes = emits.stream()
                .filter(behaviour -> behaviour.target() != behaviour.rank())
                .map(behaviour -> new Receive(behaviour.target(), behaviour.rank(), behaviour.place(), 0))
                .distinct()
                .toList();
        actions = start(model.ranks, 0) + routes.size();
        IntStream.range(0, actions).forEach(_ -> node());
        receiveActions = new int[model.ranks * model.ranks][0];
        routes.forEach(this::addReceive);
        for (int rank = 0; rank < model.ranks; rank++) {
            addPriorities(rank, stepper);
            for (int transition = 0; transition < transitions; transition++) {
                addInputs(rank, transition, stepper.priority(rank, transition));
                addWorkers(rank, transition, stepper.priority(rank, transition));
            }
        }
        emits.forEach(this::addOutput);
        addInvariants();
        adders = byPlace(Role.ADDERS);
        takers = byPlace(Role.TAKERS);
        finishes = IntStream.range(0, model.ranks)
                .map(rank -> set(Role.FINISHES, rank, 0))
                .toArray();
        links = graph.stream()
                .map(node -> node.stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new);
        graph.clear();
    }

    int start(int rank, int transition) {
        return 2 * rank * transitions + transition;
    }

    int finish(int rank, int transition) {
        return start(rank, transition) + transitions;
    }

    /** {@link #UNKNOWN} if no behaviour sends such a packet. */
    int receive(int rank, int source, int place) {
        int[] byPlace = receiveActions[rank * model.ranks + source];
        return byPlace.length == 0 ? UNKNOWN : byPlace[place];
    }

    /** The action that emits a transition's outputs. */
    private int emitter(int rank, int transition) {
        return model.overlaps() || model.transition(transition).collective()
                ? finish(rank, transition)
                : start(rank, transition);
    }

    private int node() {
        graph.add(new LinkedHashSet<>());
        return graph.size() - 1;
    }

    private int set(Role role, int rank, int subject) {
        return sets.computeIfAbsent(new Key(role, rank, subject), _ -> node());
    }

    private int[][] byPlace(Role role) {
        return IntStream.range(0, model.ranks)
                .mapToObj(rank -> IntStream.range(0, model.net.places().size())
                        .map(place -> set(role, rank, place))
                        .toArray())
                .toArray(int[][]::new);
    }

    private void link(int node, int other) {
        graph.get(node).add(other);
    }

    private void join(int action, Role role, int rank, int subject) {
        link(set(role, rank, subject), action);
    }

    private void conflict(int action, Role role, int rank, int subject) {
        link(action, set(role, rank, subject));
    }

    private void addReceive(Receive route) {
        int action = start(model.ranks, 0) + receives.size();
        int channel = route.rank() * model.ranks + route.source();
        if (receiveActions[channel].length == 0) {
            receiveActions[channel] = new int[model.net.places().size()];
            Arrays.fill(receiveActions[channel], UNKNOWN);
        }
        receiveActions[channel][route.place()] = action;
        receives.add(new Receive(route.rank(), route.source(), route.place(), node()));
        join(action, Role.RECEIVES, route.rank(), 0);
        adds(action, route.rank(), route.place());
        if (model.overlaps()) {
            conflict(action, Role.STARTS, route.rank(), 0);
        }
    }

    /** Chains the sets of starts below and above each priority. */
    private void addPriorities(int rank, Stepper stepper) {
        TreeSet<Integer> levels = new TreeSet<>();
        IntStream.range(0, transitions).forEach(transition -> levels.add(stepper.priority(rank, transition)));
        for (int transition = 0; transition < transitions; transition++) {
            int priority = stepper.priority(rank, transition);
            Integer higher = levels.higher(priority);
            Integer lower = levels.lower(priority);
            if (higher != null) {
                join(start(rank, transition), Role.BELOW, rank, higher);
                join(set(Role.BELOW, rank, priority), Role.BELOW, rank, higher);
            }
            if (lower != null) {
                join(start(rank, transition), Role.ABOVE, rank, lower);
                join(set(Role.ABOVE, rank, priority), Role.ABOVE, rank, lower);
            }
        }
    }

    private void addInputs(int rank, int transition, int priority) {
        int action = start(rank, transition);
        conflict(action, Role.ABOVE, rank, priority);
        for (Look look : model.transition(transition).looks()) {
            int place = look.place();
            join(action, Role.LOOKERS, rank, place);
            // Any change of the place may enable this transition, and so disable those below it.
            join(set(Role.BELOW, rank, priority), Role.OUTRANKED_THROUGH, rank, place);
            conflict(action, look.takes() ? Role.LOOKERS : Role.TAKERS, rank, place);
            if (look.takes()) {
                join(action, Role.TAKERS, rank, place);
                conflict(action, Role.OUTRANKED_THROUGH, rank, place);
                writes(action, place);
            }
            if (!look.stable()) {
                join(action, Role.UNSTABLE_LOOKERS, rank, place);
                conflict(action, Role.ADDERS, rank, place);
            }
        }
    }

    /** Starts compete for workers, and finishes release what was held back. */
    private void addWorkers(int rank, int transition, int priority) {
        NetStructure.Transition shape = model.transition(transition);
        int start = start(rank, transition);
        int finish = finish(rank, transition);
        join(start, Role.STARTS, rank, 0);
        conflict(start, model.overlaps() || shape.collective() ? Role.STARTS : Role.COLLECTIVE_STARTS, rank, 0);
        if (behaviours.contains(new ObservedBehaviour.Quits(rank, transition))) {
            join(emitter(rank, transition), Role.QUITTERS, 0, 0);
        }
        if (shape.collective()) {
            join(start, Role.COLLECTIVE_STARTS, rank, 0);
            join(start, Role.ALL_COLLECTIVE_STARTS, 0, 0);
            join(finish, Role.COLLECTIVE_FINISHES, rank, 0);
            if (behaviours.contains(new ObservedBehaviour.Clashes())) {
                conflict(start, Role.ALL_COLLECTIVE_STARTS, 0, 0);
            }
        }
        if (emitter(rank, transition) == finish) {
            join(finish, Role.FINISHES, rank, 0);
        }
        if (!model.overlaps()) {
            return;
        }
        conflict(start, Role.RECEIVES, rank, 0);
        if (shape.collective()) {
            // Whether a packet is early depends on which side of this finish it is sent.
            conflict(finish, Role.FINISHES, rank, 0);
            conflict(finish, Role.STARTS, rank, 0);
        } else {
            // A firing that has yet to start would finish by the same action.
            link(finish, start);
            conflict(finish, Role.COLLECTIVE_FINISHES, rank, 0);
        }
        if (shape.serial()) {
            conflict(finish, Role.BELOW, rank, priority);
        }
    }

    private void addOutput(ObservedBehaviour.Emits behaviour) {
        int action = emitter(behaviour.rank(), behaviour.transition());
        if (behaviour.target() == behaviour.rank()) {
            adds(action, behaviour.rank(), behaviour.place());
            return;
        }
        int receive = receive(behaviour.target(), behaviour.rank(), behaviour.place());
        link(receives.get(receive - start(model.ranks, 0)).senders(), action);
        join(action, Role.SENDERS, behaviour.rank(), behaviour.target());
        conflict(action, Role.SENDERS, behaviour.rank(), behaviour.target());
        writes(action, behaviour.place());
    }

    private void adds(int action, int rank, int place) {
        join(action, Role.ADDERS, rank, place);
        if (behaviours.contains(new ObservedBehaviour.Mixes(rank, place))
                || model.net.places().get(place).sorted()) {
            conflict(action, Role.ADDERS, rank, place);
        }
        conflict(action, Role.UNSTABLE_LOOKERS, rank, place);
        conflict(action, Role.OUTRANKED_THROUGH, rank, place);
        writes(action, place);
    }

    /** The action changes what an invariant would see of the place. */
    private void writes(int action, int place) {
        if (!model.net.invariants().isEmpty()) {
            join(action, Role.WRITERS, 0, place);
            conflict(action, Role.WATCHERS, 0, place);
        }
    }

    /** An invariant sees its places' changes in every order, and a final one sees which of them come before a quit. */
    private void addInvariants() {
        int quitters = set(Role.QUITTERS, 0, 0);
        for (int index = 0; index < model.net.invariants().size(); index++) {
            NetStructure.Invariant invariant = model.net.invariants().get(index);
            int writers = set(Role.WATCHED_WRITERS, 0, index);
            for (int place : invariant.places()) {
                conflict(writers, Role.WRITERS, 0, place);
                join(invariant.isFinal() ? quitters : writers, Role.WATCHERS, 0, place);
            }
            if (invariant.isFinal()) {
                graph.get(quitters).forEach(quitter -> link(quitter, writers));
            }
        }
        if (endingChangesFinalInvariant()) {
            int all = node();
            graph.get(quitters).forEach(quitter -> link(quitter, all));
            for (int action = 0; action < actions; action++) {
                link(all, action);
                link(action, quitters);
            }
        }
    }

    /** Whether more than a receive can change its places after a quit. Then any step before the quit may matter. */
    private boolean endingChangesFinalInvariant() {
        Set<Integer> watched = new HashSet<>();
        model.net.invariants().stream()
                .filter(NetStructure.Invariant::isFinal)
                .forEach(invariant -> IntStream.of(invariant.places()).forEach(watched::add));
        boolean severalQuit = behaviours.stream()
                        .flatMap(behaviour -> behaviour instanceof ObservedBehaviour.Quits quits
                                ? Stream.of(quits.rank())
                                : Stream.empty())
                        .distinct()
                        .count()
                > 1;
        return model.layout.followsEnding()
                && model.net.transitions().stream()
                        .filter(shape -> model.overlaps() || shape.collective() || (shape.quits() && severalQuit))
                        .flatMapToInt(shape -> IntStream.concat(
                                IntStream.of(shape.outputs()),
                                Stream.of(shape.looks()).mapToInt(NetStructure.Look::place)))
                        .anyMatch(watched::contains);
    }
}
