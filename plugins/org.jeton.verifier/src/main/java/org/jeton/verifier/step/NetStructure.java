package org.jeton.verifier.step;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.generator.text.JavaWords;
import org.jeton.language.model.Line;
import org.jeton.language.model.Net;
import org.jeton.language.model.Option;
import org.jeton.language.model.Statement;

/** What the text of a net says about which queues its steps look at. Places and transitions are known by their index. */
@SuppressWarnings(
        "ArrayRecordComponent") // Nothing changes or compares these, and the search reads them in its inner loop.
public record NetStructure(
        List<Place> places, List<Transition> transitions, List<Invariant> invariants, boolean quitsWhenIdle) {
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
     * @param looks one for each place that its matching looks at
     * @param conditions its input, test and guard lines
     * @param essentials what its first lines, which run no Java, cannot do without
     * @param outputs the places that it may add to
     */
    public record Transition(
            String name,
            boolean collective,
            boolean serial,
            boolean quits,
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
    public static NetStructure of(Net net) {
        Map<String, Integer> indexes = new HashMap<>();
        net.places().forEach(place -> indexes.put(place.name().value(), indexes.size()));
        Set<String> sourced = net.transitions().stream()
                .flatMap(transition -> transition.lines(Line.Input.class).stream())
                .filter(line -> hasAny(line, Option.Kind.FROM, Option.Kind.SOURCE, Option.Kind.BY_SOURCE))
                .map(line -> line.place().value())
                .collect(Collectors.toSet());
        List<Place> places = net.places().stream()
                .map(place -> new Place(
                        place.name().value(),
                        sourced.contains(place.name().value()),
                        place.order() != null,
                        place.order() != null || place.key() != null))
                .toList();
        return new NetStructure(
                places,
                net.transitions().stream()
                        .map(transition -> transition(transition, places, indexes))
                        .toList(),
                net.statements(Statement.Invariant.class).stream()
                        .map(invariant -> new Invariant(
                                invariant.name().value(),
                                invariant.isFinal(),
                                invariant.name().offset(),
                                JavaWords.variables(invariant.condition().value()).stream()
                                        .filter(indexes::containsKey)
                                        .mapToInt(indexes::get)
                                        .toArray()))
                        .toList(),
                !net.statements(Statement.QuitWhenIdle.class).isEmpty());
    }

    private static boolean hasAny(Line.Arc line, Option.Kind... options) {
        return Stream.of(options).anyMatch(line::has);
    }

    private static int indexOf(Line.Arc line, Map<String, Integer> indexes) {
        return Objects.requireNonNull(indexes.get(line.place().value()));
    }

    private static Transition transition(
            Statement.Transition transition, List<Place> places, Map<String, Integer> indexes) {
        List<Look> looks = new ArrayList<>();
        Map<Integer, Integer> lookAt = new HashMap<>();
        List<Condition> conditions = new ArrayList<>();
        Map<Integer, Need> essentials = new LinkedHashMap<>();
        boolean searches = false;
        boolean ranJava = false;
        for (Line line : transition.lines()) {
            if (line instanceof Line.Guard) {
                conditions.add(new Condition(-1, Integer.MAX_VALUE, false, false));
                ranJava = true;
            } else if (line instanceof Line.Arc arc && !(line instanceof Line.Output)) {
                int place = indexOf(arc, indexes);
                int index = lookAt.computeIfAbsent(place, _ -> looks.size());
                if (index == looks.size()) {
                    looks.add(new Look(place, false, !places.get(place).sorted(), 0));
                }
                searches |= arc.has(Option.Kind.SEARCH);
                Look look = with(looks.get(index), arc, searches);
                looks.set(index, look);
                conditions.add(
                        new Condition(index, look.depth(), line instanceof Line.Test, arc.has(Option.Kind.SEARCH)));
                ranJava |= !(line instanceof Line.Input input
                        && picksHead(input)
                        && (input.binds() || input.isWildcard()));
                if (!ranJava) {
                    essentials.put(place, new Need(place, look.depth()));
                }
            }
        }
        return new Transition(
                transition.name().value(),
                transition.isCollective(),
                transition.isSerial(),
                !transition.lines(Line.Quit.class).isEmpty(),
                looks.toArray(Look[]::new),
                conditions,
                essentials.values().toArray(Need[]::new),
                transition.lines(Line.Arc.class).stream()
                        .filter(line -> line instanceof Line.Output
                                || (line instanceof Line.Input input && input.mode() == Line.Mode.INOUT))
                        .mapToInt(line -> indexOf(line, indexes))
                        .distinct()
                        .toArray());
    }

    private static boolean picksHead(Line.Input line) {
        return line.options().size() == (line.has(Option.Kind.SOURCE) ? 1 : 0);
    }

    /** From a search on, a new token may let an earlier candidate succeed. */
    private static Look with(Look look, Line.Arc line, boolean afterSearch) {
        if (!(line instanceof Line.Input input)) {
            return new Look(look.place(), look.takes(), false, Integer.MAX_VALUE);
        }
        return new Look(
                look.place(),
                look.takes() || input.mode() != Line.Mode.READ,
                look.stable() && !afterSearch && !input.has(Option.Kind.BULK),
                picksHead(input) && look.depth() < Integer.MAX_VALUE ? look.depth() + 1 : Integer.MAX_VALUE);
    }
}
