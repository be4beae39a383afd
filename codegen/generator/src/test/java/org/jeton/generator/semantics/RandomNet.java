package org.jeton.generator.semantics;

import java.util.Random;

/** A random net for other modules' tests. Every firing prints a line that starts with its rank, and every run ends. */
public final class RandomNet {
    private final Plan plan;

    public RandomNet(long seed) {
        plan = RandomPlans.of(seed);
    }

    public String text() {
        return NetText.of(plan);
    }

    /** A value for the parameter {@code MARKING}. */
    public String marking(int ranks, Random random) {
        return Marking.random(plan, ranks, 3 + random.nextInt(6), random).encoded();
    }
}
