package org.jeton.verifier.pnml;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.verifier.pnml.PetriNet.Arc;
import org.jeton.verifier.pnml.PetriNet.Kind;
import org.jeton.verifier.pnml.PetriNet.Node;
import org.jeton.verifier.pnml.Term.Summand;

/** Spells a symmetric net. Its places are sorted, so that a marking is one state in whatever order its tokens have come. */
final class ColouredInscriptions implements Inscriptions {
    private final PetriNet.Colours colours;
    private final Identifiers names;
    private final ColourJava java;

    /** By page and variable, the place that holds the variable's values. */
    private final Map<List<Object>, String> domains = new HashMap<>();

    ColouredInscriptions(PetriNet.Colours colours, Identifiers names) {
        this.colours = colours;
        this.names = names;
        java = new ColourJava(names);
    }

    @Override
    public String summary() {
        return "A symmetric net from PNML. A dot is a 1.";
    }

    private Sort sortOf(Node place) {
        return Objects.requireNonNull(colours.sorts().get(place.id()));
    }

    @Override
    public String type(Node place) {
        return java.type(sortOf(place));
    }

    @Override
    public String content(Node place) {
        List<Summand> marking = Objects.requireNonNull(colours.markings().get(place.id()));
        String order = sortOf(place) == Sort.Plain.DOT ? "" : " order(token)";
        if (marking.isEmpty()) {
            return order;
        }
        return order + " = "
                + (marking.stream()
                                .allMatch(summand ->
                                        summand.count() == 1 && !summand.term().isMultiset())
                        ? marking.stream()
                                .map(summand -> java.value(summand.term(), Map.of()))
                                .collect(Collectors.joining(", ", "[", "]"))
                        : java.multiset(sortOf(place), marking, Map.of()));
    }

    @Override
    public Collection<String> declarations() {
        return java.declarations();
    }

    @Override
    public List<String> lines(Node transition, List<Arc> arcs, Consumer<String> places) {
        BindingLines binding = new BindingLines(
                java,
                variable -> domains.computeIfAbsent(List.of(transition.page(), variable), _ -> {
                    String name = names.fresh("every_" + Identifiers.of(variable.name(), "_"));
                    places.accept("place " + name + ": " + java.type(variable.sort()) + " = "
                            + java.all(variable.sort()) + ";");
                    return name;
                }));
        Map<Node, List<Summand>> batches = new LinkedHashMap<>();
        for (Arc arc : arcs) {
            for (Summand summand : arc.kind() == Kind.TAKE ? arc.tokens() : List.<Summand>of()) {
                if (summand.term().isMultiset() || summand.count() > MOST_REPEATED) {
                    batches.computeIfAbsent(arc.place(), _ -> new ArrayList<>()).add(summand);
                } else {
                    IntStream.range(0, summand.count())
                            .forEach(_ -> binding.need(names.of(arc.place()), summand.term()));
                }
            }
        }
        Term guard = colours.guards().get(transition.id());
        List<String> lines = binding.bind(Stream.concat(
                        arcs.stream().flatMap(arc -> arc.tokens().stream()).map(Summand::term),
                        Stream.ofNullable(guard))
                .flatMap(Term::variables)
                .distinct()
                .toList());
        if (guard != null) {
            lines.add("guard " + java.value(guard, binding.values) + ";");
        }
        List<String> outputs = new ArrayList<>();
        batches.forEach((place, sum) -> {
            String batch = binding.variables.fresh("tokens");
            String taken = java.multiset(sortOf(place), sum, binding.values);
            lines.add("in " + names.of(place) + ": [bulk] " + batch + ";");
            lines.add("guard " + java.minus(taken, batch) + ".isEmpty();");
            outputs.add("out " + names.of(place) + ": [bulk] " + java.minus(batch, taken) + ";");
        });
        for (Arc arc : arcs) {
            for (Summand summand : arc.kind() == Kind.GIVE ? arc.tokens() : List.<Summand>of()) {
                outputs.add("out " + names.of(arc.place()) + ": "
                        + (summand.count() == 1 && !summand.term().isMultiset()
                                ? java.value(summand.term(), binding.values)
                                : "[bulk] " + java.multiset(sortOf(arc.place()), List.of(summand), binding.values))
                        + ";");
            }
        }
        lines.addAll(outputs);
        return lines;
    }
}
