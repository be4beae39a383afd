package org.jeton.resolver;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jeton.language.model.InputMode;
import org.jeton.language.model.Line;
import org.jeton.language.model.LineOption;
import org.jeton.language.model.Net;
import org.jeton.language.model.Statement;
import org.jeton.resolver.ResolvedPlace.Use;

/** Works out what a net does with each place. */
final class PlaceUses {
    private final Map<String, Set<Use>> uses = new HashMap<>();

    PlaceUses(List<Scope> scopes) {
        scopes.forEach(this::note);
    }

    private void note(Scope scope) {
        Net net = scope.body;
        net.places()
                .forEach(place -> note(
                        scope.resolve(place.name().value()),
                        Use.INDEXED,
                        place.key() != null || place.order() != null));
        net.statements(Statement.Preview.class)
                .forEach(preview -> note(scope.resolve(preview.place().value()), Use.ENCODED, true));
        for (Statement.Invariant invariant : net.statements(Statement.Invariant.class)) {
            scope.placeNames(invariant.condition()).forEach(name -> note(scope.resolveInJava(name), Use.ENCODED, true));
        }
        for (Statement.Transition transition : net.transitions()) {
            List<Line.Input> inputs = transition.lines(Line.Input.class);
            inputs.forEach(input -> noteInput(scope, input, inputs));
            for (Line.Output output : transition.lines(Line.Output.class)) {
                note(
                        scope.resolve(output.place().value()),
                        Use.ENCODED,
                        ArcOptions.of(output.options()).encodesTokens(output.ranks() != null));
            }
        }
    }

    private void noteInput(Scope scope, Line.Input input, List<Line.Input> all) {
        String place = scope.resolve(input.place().value());
        ArcOptions options = ArcOptions.of(input.options());
        boolean readsSource = options.hasAny(LineOption.Kind.FROM, LineOption.Kind.SOURCE, LineOption.Kind.BY_SOURCE);
        // Taking a token behind one that is only read is a removal from the middle.
        boolean mixed = input.mode() == InputMode.READ
                && all.stream()
                        .anyMatch(other -> other.mode() != InputMode.READ
                                && scope.resolve(other.place().value()).equals(place));
        note(place, Use.SOURCE_READ, readsSource);
        note(
                place,
                Use.INDEXED,
                mixed
                        || readsSource
                        || options.hasAny(LineOption.Kind.FILTER, LineOption.Kind.KEY, LineOption.Kind.SEARCH));
        note(place, Use.PICKED_BY_SOURCE, input.has(LineOption.Kind.FROM) && !input.has(LineOption.Kind.KEY));
    }

    private void note(String place, Use use, boolean holds) {
        if (holds) {
            uses.computeIfAbsent(place, _ -> EnumSet.noneOf(Use.class)).add(use);
        }
    }

    Set<Use> of(String place) {
        return Set.copyOf(uses.getOrDefault(place, Set.of()));
    }
}
