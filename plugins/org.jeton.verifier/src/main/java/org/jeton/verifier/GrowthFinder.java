package org.jeton.verifier;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.verifier.step.NetStructure;
import org.jeton.verifier.step.ObservedBehaviour;
import org.jeton.verifier.step.SearchModel;
import org.jeton.verifier.step.Stepper;
import org.jeton.verifier.step.Steps;
import org.jeton.verifier.store.StateCursor;
import org.jeton.verifier.store.StateStore;

/**
 * Looks among the stored states for a place that grows without end. The proof is a way from one state to another that differs
 * only in longer queues, whose length nothing on that way can see: it can then be taken again, for ever. If no
 * line on the way looks at values, the tokens of the places may differ too.
 */
final class GrowthFinder {
    /** How far back from a state a cycle may begin. */
    private static final int LONGEST_CYCLE = 20_000;

    private static final int MOST_SAMPLES = 256;

    /** How many components one search may compare for each state, so that it takes less time than finding them has. */
    private static final long WORK_PER_STATE = 20;

    /** A shorter queue is not worth naming without a proof. */
    private static final int SUSPICIOUS_LENGTH = 20;

    private final SearchModel model;
    private final StateStore store;
    private final Stepper priorities;
    private final StateCursor end;
    private final StateCursor start;
    private final long budget;
    private long work;

    GrowthFinder(SearchModel model, StateStore store) {
        this.model = model;
        this.store = store;
        budget = WORK_PER_STATE * Math.min(store.size(), 1_000_000) + 100L * model.layout.count();
        end = new StateCursor(store);
        start = new StateCursor(store);
        priorities = new Stepper(model, start);
    }

    /** What is proved to grow, or else the longest queue that was still growing. No other thread may be searching. */
    Optional<Growth> find() {
        int stride = Math.max(1, store.size() / 2 / MOST_SAMPLES);
        int fullest = 0;
        int longest = 0;
        for (int state = store.size() - 1; state > store.size() / 2; state -= stride) {
            end.moveTo(state);
            work = 0;
            Optional<Growth> proved = proveFrom(state, state == store.size() - 1 ? budget : budget / MOST_SAMPLES);
            if (proved.isPresent()) {
                return proved;
            }
            int length = length(end, longestQueue());
            if (length > longest) {
                longest = length;
                fullest = state;
            }
        }
        return longest < SUSPICIOUS_LENGTH ? Optional.empty() : suspect(fullest);
    }

    private Optional<Growth> proveFrom(int state, long mostWork) {
        boolean isBlind = true;
        Deque<Integer> way = new ArrayDeque<>();
        for (int at = state; at != 0 && way.size() < LONGEST_CYCLE && work < mostWork; at = store.parent(at)) {
            way.addFirst(store.step(at));
            start.moveTo(store.parent(at));
            isBlind &= isBlind(way.getFirst());
            List<Integer> changed = changedQueues(isBlind);
            List<Integer> grown = changed.stream()
                    .filter(component -> length(end, component) > length(start, component))
                    .toList();
            work += model.layout.count() + (long) changed.size() * way.size();
            if (grown.isEmpty()) {
                continue;
            }
            if (grown.size() == changed.size()
                    && grown.stream().allMatch(component -> isLengthUnseen(component, way, false))) {
                return Optional.of(growth(grown.getFirst(), way, true, false));
            } else if (isBlind
                    && IntStream.concat(changed.stream().mapToInt(one -> one), filled(way))
                            .distinct()
                            .allMatch(component -> isLengthUnseen(component, way, true))) {
                return Optional.of(growth(grown.getFirst(), way, true, true));
            }
        }
        return Optional.empty();
    }

    /** A packet's receipt is not, since the next one may be for another place. */
    private boolean isBlind(int step) {
        return Steps.kind(step) == Steps.Kind.START
                && model.transition(model.transitionOf(step)).isBlind();
    }

    /** The components in which the two states differ, if all are queues that have grown, or for a blind way places that have not shrunk; else none. */
    private List<Integer> changedQueues(boolean isBlind) {
        List<Integer> changed = new ArrayList<>();
        for (int component = 0; component < model.layout.count(); component++) {
            if (start.get(component) != end.get(component)) {
                int gain = length(end, component) - length(start, component);
                if (gain < (isBlind && model.layout.placeAt(component) >= 0 ? 0 : 1)) {
                    return List.of();
                }
                changed.add(component);
            }
        }
        return changed;
    }

    /** 0 for a component that is neither a place nor a channel. */
    private int length(StateCursor state, int component) {
        boolean queue = model.layout.placeAt(component) >= 0 || model.layout.sourceAt(component) >= 0;
        return queue ? model.queues.size(state.get(component)) : 0;
    }

    /** The places to which a way's firings may add on their own ranks. Their tokens may differ next time round. */
    private IntStream filled(Collection<Integer> way) {
        return way.stream()
                .distinct()
                .flatMapToInt(step -> IntStream.of(
                                model.transition(model.transitionOf(step)).outputs())
                        .map(place -> model.layout.place(Steps.rank(step), place)));
    }

    private boolean isLengthUnseen(int component, Collection<Integer> way, boolean isBlind) {
        int rank = model.layout.rankAt(component);
        int place = model.layout.placeAt(component);
        List<Integer> own =
                way.stream().filter(step -> Steps.rank(step) == rank).toList();
        if (place < 0) {
            return own.stream()
                    .noneMatch(step -> Steps.kind(step) == Steps.Kind.RECEIVE
                            && Steps.subject(step) == model.layout.sourceAt(component));
        }
        // Lines that take the first few of tokens that are all alike cannot tell how many follow.
        int harmlessDepth = isBlind
                ? Integer.MAX_VALUE
                : model.behaviours().contains(new ObservedBehaviour.Mixes(rank, place)) ? 0 : Integer.MAX_VALUE - 1;
        Set<Integer> started = started(own).boxed().collect(Collectors.toSet());
        int lowest = started.stream()
                .mapToInt(transition -> priorities.priority(rank, transition))
                .min()
                .orElse(Integer.MAX_VALUE);
        return IntStream.range(0, model.net.transitions().size())
                .allMatch(transition -> priorities.priority(rank, transition) > lowest
                        ? depthOfLook(transition, place) == 0
                        : !started.contains(transition) || depthOfLook(transition, place) <= harmlessDepth);
    }

    private int depthOfLook(int transition, int place) {
        return Stream.of(model.transition(transition).looks())
                .filter(look -> look.place() == place)
                .mapToInt(NetStructure.Look::depth)
                .max()
                .orElse(0);
    }

    private IntStream started(Collection<Integer> steps) {
        return steps.stream()
                .filter(step -> Steps.kind(step) == Steps.Kind.START || Steps.kind(step) == Steps.Kind.START_ON_DEVICE)
                .mapToInt(model::transitionOf)
                .distinct();
    }

    private int longestQueue() {
        return IntStream.range(0, model.layout.count())
                .reduce(0, (one, other) -> length(end, other) > length(end, one) ? other : one);
    }

    /** A state's longest queue, if it has grown over the last part of the way there. */
    private Optional<Growth> suspect(int state) {
        end.moveTo(state);
        int component = longestQueue();
        int length = length(end, component);
        Deque<Integer> way = new ArrayDeque<>();
        for (int at = state; at != 0 && way.size() < LONGEST_CYCLE; at = store.parent(at)) {
            way.addFirst(store.step(at));
            start.moveTo(store.parent(at));
            if (length(start, component) <= length - SUSPICIOUS_LENGTH / 2 && way.size() >= SUSPICIOUS_LENGTH / 2) {
                return Optional.of(growth(component, way, false, false));
            }
        }
        return Optional.empty();
    }

    private Growth growth(int component, Collection<Integer> way, boolean endless, boolean unlessItThrows) {
        boolean onTheWay = model.layout.placeAt(component) < 0;
        int place = onTheWay ? model.placeOfLast(end.get(component)) : model.layout.placeAt(component);
        return new Growth(
                model.net.places().get(place).name(),
                model.layout.rankAt(component),
                onTheWay,
                started(way)
                        .mapToObj(transition -> model.transition(transition).name())
                        .toList(),
                endless,
                unlessItThrows);
    }
}
