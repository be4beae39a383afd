package org.jeton.generator.semantics;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The initial tokens by rank and place. They reach the net as a parameter, so one compilation serves many runs. */
record Marking(List<List<List<Integer>>> tokens) {
    /** No place gets more than {@code most} tokens. */
    static Marking random(Plan plan, int ranks, int most, Random random) {
        return new Marking(Stream.generate(() -> plan.places().stream()
                        .map(place -> {
                            int count = place.filling() == Plan.Filling.ONE ? 1 : random.nextInt(most + 1);
                            int bound = place.filling() == Plan.Filling.DATA ? RandomPlans.VALUES : 1;
                            return random.ints(count, 0, bound).boxed().toList();
                        })
                        .toList())
                .limit(ranks)
                .toList());
    }

    int ranks() {
        return tokens.size();
    }

    /** A digit for each token, commas between places, and slashes between ranks. */
    String encoded() {
        return tokens.stream()
                .map(places -> places.stream()
                        .map(queue -> queue.stream().map(String::valueOf).collect(Collectors.joining()))
                        .collect(Collectors.joining(",")))
                .collect(Collectors.joining("/"));
    }
}
