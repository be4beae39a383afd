package org.jeton.verifier.pnml;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jeton.verifier.pnml.PetriNet.Arc;
import org.jeton.verifier.pnml.PetriNet.Kind;
import org.jeton.verifier.pnml.PetriNet.Node;

/** Spells a place/transition net, with the number 1 for a token. */
final class PlainInscriptions implements Inscriptions {
    static final String ONES = """
    static List<Integer> ones(int count) {
        return Collections.nCopies(count, 1);
    }
    """;

    private final Identifiers names;
    private boolean needsOnes;

    PlainInscriptions(Identifiers names) {
        this.names = names;
    }

    @Override
    public String summary() {
        return "A place/transition net from PNML. Every token is a 1.";
    }

    @Override
    public String type(Node place) {
        return "int";
    }

    @Override
    public String content(Node place) {
        return place.tokens() == 0 ? "" : " = " + (place.tokens() == 1 ? "[1]" : ones(place.tokens()));
    }

    @Override
    public Collection<String> declarations() {
        return needsOnes ? List.of(ONES) : List.of();
    }

    private String ones(int count) {
        needsOnes = true;
        return "ones(" + count + ")";
    }

    private static LongStream weights(List<Arc> arcs, Kind kind) {
        return arcs.stream().filter(arc -> arc.kind() == kind).mapToLong(Arc::weight);
    }

    @Override
    public List<String> lines(Node transition, List<Arc> all, Consumer<String> places) {
        List<String> inputs = new ArrayList<>();
        List<String> tests = new ArrayList<>();
        List<String> outputs = new ArrayList<>();
        Map<Node, List<Arc>> byPlace =
                all.stream().collect(Collectors.groupingBy(Arc::place, LinkedHashMap::new, Collectors.toList()));
        int batches = 0;
        for (Map.Entry<Node, List<Arc>> entry : byPlace.entrySet()) {
            List<Arc> arcs = entry.getValue();
            String place = names.of(entry.getKey());
            long taken = weights(arcs, Kind.TAKE).sum();
            long given = weights(arcs, Kind.GIVE).sum();
            boolean reset = weights(arcs, Kind.RESET).count() > 0;
            long needed = weights(arcs, Kind.READ).max().orElse(0);
            if (reset || taken > MOST_REPEATED) {
                String batch = "tokens" + (++batches == 1 ? "" : batches);
                needed = Math.max(needed, taken);
                inputs.add("in " + place + ": [bulk] " + batch);
                if (!reset) {
                    outputs.add("out " + place + ": [bulk] " + batch + ".subList(" + taken + ", " + batch + ".size())");
                }
            } else {
                inputs.addAll(Collections.nCopies((int) taken, "in " + place + ": _"));
            }
            if (needed > 0) {
                tests.add("test " + place + ": size >= " + needed);
            }
            weights(arcs, Kind.INHIBIT)
                    .min()
                    .ifPresent(bound -> tests.add("test " + place + ": size " + (bound == 1 ? "== 0" : "< " + bound)));
            int capacity = entry.getKey().capacity();
            if (capacity > 0 && (reset ? given > capacity : given > taken)) {
                tests.add("test " + place + ": size <= " + (reset ? -1 : capacity - given + taken));
            }
            if (given > 0) {
                outputs.add("out " + place + ": "
                        + (given == 1 ? "1" : "[bulk] " + ones((int) Math.min(given, Integer.MAX_VALUE))));
            }
        }
        return Stream.of(inputs, tests, outputs)
                .flatMap(List::stream)
                .map(line -> line + ";")
                .toList();
    }
}
