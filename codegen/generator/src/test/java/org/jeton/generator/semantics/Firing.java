package org.jeton.generator.semantics;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.generator.semantics.Plan.Output;

/** A firing as the net prints it. That is enough to tell what its outputs send. */
record Firing(int rank, Plan.Transition transition, List<Integer> values) {
    /** The tokens that one output line gives one rank. */
    record Packet(int target, Plan.Place place, List<Integer> values) {}

    static Firing parse(String printed, Plan plan) {
        String[] words = printed.split(" ");
        return new Firing(
                Integer.parseInt(words[0]),
                plan.transitions().stream()
                        .filter(it -> it.name().equals(words[1]))
                        .findFirst()
                        .orElseThrow(),
                Stream.of(words).skip(2).map(Integer::valueOf).toList());
    }

    /** In the order of sending, those for the own rank included. */
    List<Packet> packets(int ranks) {
        return transition.lines().stream()
                .flatMap(line -> line instanceof Output output ? packets(output, ranks).stream() : Stream.empty())
                .toList();
    }

    List<Packet> packets(Output output, int ranks) {
        Map<String, Integer> variables = afterCode(ranks);
        int value = output.value().value(variables);
        List<Integer> tokens = output.bulk() ? IntStream.range(0, value).boxed().toList() : List.of(value);
        if (tokens.isEmpty() || (output.when() != null && !output.when().holds(variables))) {
            return List.of();
        }
        IntStream targets =
                switch (output.target()) {
                    case OWN -> IntStream.of(rank);
                    case ALL -> IntStream.range(0, ranks);
                    case OTHERS -> IntStream.range(0, ranks).filter(other -> other != rank);
                    case LISTED -> output.ranks().stream().mapToInt(term -> term.value(variables));
                };
        return targets.mapToObj(target -> new Packet(target, output.place(), tokens))
                .toList();
    }

    private Map<String, Integer> afterCode(int ranks) {
        var variables = new HashMap<>(Map.of(Term.RANK, rank, Term.RANKS, ranks));
        List<String> names = transition.variables();
        for (int i = 0; i < names.size(); i++) {
            variables.put(names.get(i), values.get(i));
        }
        for (Plan.Line line : transition.lines()) {
            if (line instanceof Plan.Input input && input.isIncremented()) {
                variables.merge(input.variable(), 1, Integer::sum);
            }
        }
        return variables;
    }

    @Override
    public String toString() {
        return rank + " " + transition.name()
                + values.stream().map(value -> " " + value).collect(Collectors.joining());
    }
}
