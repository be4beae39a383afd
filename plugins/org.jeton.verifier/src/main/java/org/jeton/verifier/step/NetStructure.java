package org.jeton.verifier.step;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jeton.language.model.InputMode;
import org.jeton.language.model.LineOption;
import org.jeton.resolver.ResolvedLine;
import org.jeton.resolver.ResolvedNet;
import org.jeton.resolver.ResolvedPlace;
import org.jeton.resolver.ResolvedTransition;

/** What the text of a net says about which queues its steps look at. Places and transitions are known by their index. */
@SuppressWarnings(
        "ArrayRecordComponent") // Nothing changes or compares these, and the search reads them in its inner loop.
public record NetStructure(
        List<Place> places, List<Transition> transitions, List<Invariant> invariants, boolean quitsWhenIdle) {
    /** In place of a group. */
    static final int ALL_RANKS = -1;

    /**
     * A place.
     *
     * @param sourced whether a line reads its tokens' sources
     * @param computes whether a token's arrival runs Java, for its key or its order
     */
    public record Place(String name, boolean sourced, boolean sorted, boolean computes) {}

    /**
     * A transition.
     *
     * @param group the index of the group that it meets, or {@link #ALL_RANKS}
     * @param isBlind whether the numbers of tokens alone decide if it is enabled, and how many it takes and makes
     * @param looks one for each place that its matching looks at
     * @param conditions its input, test and guard lines
     * @param essentials what its first lines, which run no Java, cannot do without
     * @param outputs the places that it may add to
     */
    public record Transition(
            String name,
            boolean collective,
            int group,
            boolean serial,
            boolean quits,
            boolean offersChoices,
            boolean isBlind,
            Look[] looks,
            List<Condition> conditions,
            Need[] essentials,
            int[] outputs) {}

    /**
     * How a transition uses a place.
     *
     * @param stable whether no token that arrives later can undo or alter a match
     * @param depth how many of the first tokens it can see
     */
    public record Look(int place, boolean takes, boolean stable, int depth) {}

    /**
     * An input, test or guard line.
     *
     * @param look the index of its place among the looks, or -1 for a guard
     * @param position 1 if it picks the first token, whatever that is, and so on; else {@link Integer#MAX_VALUE}
     */
    public record Condition(int look, int position, boolean isTest, boolean searches) {}

    /** A least number of tokens. */
    public record Need(int place, int count) {}

    /** An invariant, with the places that it names. */
    public record Invariant(String name, boolean isFinal, int offset, int[] places) {}

    /** The net must have no errors. */
    public static NetStructure of(ResolvedNet net) {
        List<Place> places = net.places().stream().map(NetStructure::place).toList();
        return new NetStructure(
                places,
                net.transitions().stream()
                        .map(transition -> transition(transition, places))
                        .toList(),
                net.invariants().stream().map(NetStructure::invariant).toList(),
                net.quitsWhenIdle());
    }

    private static Invariant invariant(ResolvedNet.Invariant invariant) {
        int[] places =
                invariant.places().stream().mapToInt(ResolvedPlace::index).toArray();
        return new Invariant(
                invariant.name(), invariant.isFinal(), invariant.nameSpan().start(), places);
    }

    private static Place place(ResolvedPlace place) {
        ResolvedPlace.Declared declared = Objects.requireNonNull(place.declaration());
        return new Place(
                place.name(),
                place.is(ResolvedPlace.Use.SOURCE_READ),
                declared.order() != null,
                declared.order() != null || declared.key() != null);
    }

    private static Transition transition(ResolvedTransition transition, List<Place> places) {
        List<Look> looks = new ArrayList<>();
        Map<Integer, Integer> lookAt = new HashMap<>();
        List<Condition> conditions = new ArrayList<>();
        Map<Integer, Need> essentials = new LinkedHashMap<>();
        boolean searches = false;
        boolean ranJava = false;
        for (ResolvedLine line : transition.conditions()) {
            if (line instanceof ResolvedLine.Guard) {
                conditions.add(new Condition(-1, Integer.MAX_VALUE, false, false));
                ranJava = true;
            } else if (line instanceof ResolvedLine.Arc arc) {
                int place = arc.place().index();
                int index = lookAt.computeIfAbsent(place, _ -> looks.size());
                if (index == looks.size()) {
                    looks.add(new Look(place, false, !places.get(place).sorted(), 0));
                }
                boolean isSearch = line instanceof ResolvedLine.Input input && input.has(LineOption.Kind.SEARCH);
                searches |= isSearch;
                Look look = with(looks.get(index), arc, searches);
                looks.set(index, look);
                conditions.add(new Condition(index, look.depth(), line instanceof ResolvedLine.Test, isSearch));
                ranJava |= !(line instanceof ResolvedLine.Input input && picksHead(input) && !input.compares());
                if (!ranJava) {
                    essentials.put(place, new Need(place, look.depth()));
                }
            }
        }
        return new Transition(
                transition.name(),
                transition.isCollective(),
                transition.within().map(ResolvedTransition.Within::group).orElse(ALL_RANKS),
                transition.isSerial(),
                !transition.quits().isEmpty(),
                transition.offersChoices(),
                !transition.isCollective()
                        && transition.quits().isEmpty()
                        && transition.lines().stream().allMatch(NetStructure::isBlind),
                looks.toArray(Look[]::new),
                conditions,
                essentials.values().toArray(Need[]::new),
                transition.producers().stream()
                        .mapToInt(line -> line.place().index())
                        .distinct()
                        .toArray());
    }

    private static boolean isBlind(ResolvedLine line) {
        return switch (line) {
            case ResolvedLine.Input input ->
                !input.compares()
                        && Set.of(LineOption.Kind.ANY, LineOption.Kind.SEARCH, LineOption.Kind.SOURCE)
                                .containsAll(input.options().kinds());
            case ResolvedLine.Output output ->
                !output.options().hasAny(LineOption.Kind.IF, LineOption.Kind.BULK)
                        && output.java()
                                .skip(1)
                                .allMatch(target -> target.value().matches("[0-9, ]+"));
            case ResolvedLine.Guard _, ResolvedLine.Test _ -> false;
        };
    }

    private static boolean picksHead(ResolvedLine.Input line) {
        return line.options().kinds().size() == (line.has(LineOption.Kind.SOURCE) ? 1 : 0);
    }

    /** From a search on, a new token may let an earlier candidate succeed. */
    private static Look with(Look look, ResolvedLine.Arc line, boolean afterSearch) {
        if (!(line instanceof ResolvedLine.Input input)) {
            return new Look(look.place(), look.takes(), false, Integer.MAX_VALUE);
        }
        return new Look(
                look.place(),
                look.takes() || input.mode() != InputMode.READ,
                look.stable() && !afterSearch && !input.has(LineOption.Kind.BULK),
                picksHead(input) && look.depth() < Integer.MAX_VALUE ? look.depth() + 1 : Integer.MAX_VALUE);
    }
}
