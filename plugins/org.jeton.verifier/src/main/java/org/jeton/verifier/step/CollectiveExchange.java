package org.jeton.verifier.step;

import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.net.CollectiveOutput;

/** Gives one collective output line its results on all ranks at once, as the ranks' messages would in a run. */
final class CollectiveExchange {
    private CollectiveExchange() {}

    /** The line's shares are in rank order. */
    static void deliver(List<CollectiveOutput<?>> shares) {
        CollectiveOutput.Kind kind = shares.getFirst().kind();
        int root = shares.getFirst().root();
        List<Message> common =
                switch (kind) {
                    case REDUCE, ALLREDUCE -> List.of(reduced(shares, 0));
                    case BCAST, GATHER, ALLGATHER ->
                        shares.stream().flatMap(share -> share.parts().stream()).toList();
                    case SCATTER, ALLTOALL -> List.of();
                };
        for (int rank = 0; rank < shares.size(); rank++) {
            int own = rank;
            shares.get(rank)
                    .deliver(
                            switch (kind) {
                                case BCAST, ALLGATHER, ALLREDUCE -> common;
                                case GATHER, REDUCE -> rank == root ? common : List.of();
                                case SCATTER -> List.of(shares.get(root).parts().get(rank));
                                case ALLTOALL ->
                                    shares.stream()
                                            .map(share -> share.parts().get(own))
                                            .toList();
                            });
        }
    }

    /** The bracketing is that of the runtime's binomial tree. */
    private static Message reduced(List<CollectiveOutput<?>> shares, int rank) {
        List<Message> operands = new ArrayList<>(shares.get(rank).parts());
        for (int bit = 1; (rank & bit) == 0 && rank + bit < shares.size(); bit <<= 1) {
            operands.add(reduced(shares, rank + bit));
        }
        return shares.get(rank).combine(operands);
    }
}
