package org.jeton.verifier.step;

import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.net.CollectiveOutput;

/** Gives one collective output line its results on all members at once, as the ranks' messages would in a run. */
final class CollectiveExchange {
    private CollectiveExchange() {}

    /** The line's shares are in the order of the members, which are ranks. */
    static void deliver(List<CollectiveOutput<?>> shares, List<Integer> members) {
        CollectiveOutput.Kind kind = shares.getFirst().kind();
        int root = members.indexOf(shares.getFirst().root());
        List<Message> common =
                switch (kind) {
                    case REDUCE, ALLREDUCE -> List.of(reduced(shares, 0));
                    case BCAST, GATHER, ALLGATHER ->
                        shares.stream().flatMap(share -> share.parts().stream()).toList();
                    case SCATTER, ALLTOALL -> List.of();
                };
        for (int member = 0; member < shares.size(); member++) {
            int own = member;
            shares.get(member)
                    .deliver(
                            switch (kind) {
                                case BCAST, ALLGATHER, ALLREDUCE -> common;
                                case GATHER, REDUCE -> member == root ? common : List.of();
                                case SCATTER -> List.of(shares.get(root).parts().get(member));
                                case ALLTOALL ->
                                    shares.stream()
                                            .map(share -> share.parts().get(own))
                                            .toList();
                            });
        }
    }

    /** The bracketing is that of the runtime's binomial tree. */
    private static Message reduced(List<CollectiveOutput<?>> shares, int member) {
        List<Message> operands = new ArrayList<>(shares.get(member).parts());
        for (int bit = 1; (member & bit) == 0 && member + bit < shares.size(); bit <<= 1) {
            operands.add(reduced(shares, member + bit));
        }
        return shares.get(member).combine(operands);
    }
}
