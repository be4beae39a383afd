package org.jeton.verifier.step;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A firing between its start and its finish.
 *
 * @param arrival null unless it is a collective that waits for other ranks
 */
record PendingFiring(
        int transition,
        boolean onDevice,
        Outputs outputs,
        @Nullable Arrival arrival) {
    int waitingRank() {
        return Objects.requireNonNull(arrival).rank();
    }

    /**
     * What a rank brings to a collective.
     *
     * @param signature the transition with its roots, on which the ranks must agree
     * @param parts the images of its parts and operators
     * @param inputs the queues from which the firing can be made again; any that give these parts will do
     * @param choice with which of its choices
     */
    @SuppressWarnings("ArrayRecordComponent") // It is neither changed nor compared.
    record Arrival(int rank, String signature, List<Object> parts, int[] inputs, int choice) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Arrival arrival
                    && rank == arrival.rank
                    && signature.equals(arrival.signature)
                    && parts.equals(arrival.parts);
        }

        @Override
        public int hashCode() {
            return Objects.hash(rank, signature, parts);
        }
    }
}
