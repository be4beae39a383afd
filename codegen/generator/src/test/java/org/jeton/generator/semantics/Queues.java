package org.jeton.generator.semantics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jeton.generator.semantics.Plan.Place;

/** The places of one rank, as an immutable value. */
record Queues(Map<String, List<Token>> byPlace) {
    record Token(int value, int source) {}

    /** A token by where it stands. */
    record Slot(Place place, int index) {}

    List<Token> of(Place place) {
        return byPlace.getOrDefault(place.name(), List.of());
    }

    Token at(Slot slot) {
        return of(slot.place()).get(slot.index());
    }

    Queues append(Place place, List<Integer> values, int source) {
        var queue = new ArrayList<>(of(place));
        values.forEach(value -> queue.add(new Token(value, source)));
        Term order = place.order();
        if (order != null) {
            queue.sort(Comparator.comparingInt(token -> order.value(Map.of("token", token.value()))));
        }
        var changed = new HashMap<>(byPlace);
        changed.put(place.name(), queue);
        return new Queues(changed);
    }

    Queues without(Set<Slot> slots) {
        var changed = new HashMap<>(byPlace);
        slots.stream()
                .map(Slot::place)
                .distinct()
                .forEach(place -> changed.put(
                        place.name(),
                        IntStream.range(0, of(place).size())
                                .filter(index -> !slots.contains(new Slot(place, index)))
                                .mapToObj(of(place)::get)
                                .toList()));
        return new Queues(changed);
    }
}
