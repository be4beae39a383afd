package org.jeton.verifier.step;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a finish emits: batches of tokens for the own rank's places, and packets. */
final class Outputs {
    static final Outputs NONE = new Outputs(List.of(), false);

    /** Some tokens, as a queue, for a place on a rank. */
    record Batch(int rank, int place, int tokens) {}

    final Batch[] batches;
    final boolean quits;

    Outputs(List<Batch> batches, boolean quits) {
        this.batches = batches.toArray(Batch[]::new);
        this.quits = quits;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Outputs outputs && quits == outputs.quits && Arrays.equals(batches, outputs.batches);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(batches);
    }
}
