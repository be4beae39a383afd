package org.jeton.analysis.board;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A chart of some firings.
 *
 * @param scope the firings are those that belong to all of these
 */
public record View(Kind kind, List<Selection> scope, Map<Option, String> options) {
    public View {
        Objects.requireNonNull(kind, "a view needs a kind");
        scope = scope.stream()
                .filter(selection -> !selection.isAll())
                .distinct()
                .toList();
        options = Map.copyOf(options);
    }

    /** Of the whole run. */
    public static View of(Kind kind) {
        return new View(kind, List.of(), Map.of());
    }

    /** The view that fits a part of a run. */
    public static View of(Selection selection) {
        if (selection.isAll()) {
            return of(Kind.WORKERS);
        }
        View view =
                switch (selection.subjects().getFirst().type()) {
                    case RANK, WORKER, TIME, FIRING -> of(Kind.WORKERS);
                    case TRANSITION, DURATION -> of(Kind.DURATIONS);
                    case SUBNET -> of(Kind.NET);
                    case PLACE -> of(Kind.TOKENS);
                    case ARC, DELAY -> of(Kind.DELAYS);
                    case TASK -> of(Kind.NET).with(Option.SHOW, "task");
                };
        return view.narrowedTo(selection);
    }

    public View narrowedTo(Selection selection) {
        return new View(
                kind, Stream.concat(scope.stream(), Stream.of(selection)).toList(), options);
    }

    /** Another chart of the same firings. */
    public View as(Kind other) {
        return new View(other, scope, options);
    }

    public View with(Option option, String choice) {
        Map<Option, String> changed = new HashMap<>(options);
        changed.put(option, choice);
        return new View(kind, scope, changed);
    }

    /** What is set, or else the default; empty if that depends on the run. */
    public String get(Option option) {
        return options.getOrDefault(
                option, option.choices().isEmpty() ? "" : option.choices().getFirst());
    }

    /** The subnets and transitions that its scope names. A chart opens these subnets, and those around them. */
    public List<String> opened() {
        return scope.stream()
                .flatMap(selection -> selection.subjects().stream())
                .filter(it -> it.type() == Subject.Type.SUBNET || it.type() == Subject.Type.TRANSITION)
                .map(Subject::name)
                .toList();
    }

    public String title() {
        return kind.title()
                + (scope.isEmpty()
                        ? ""
                        : scope.stream().map(Selection::label).collect(Collectors.joining("; ", ": ", "")));
    }
}
