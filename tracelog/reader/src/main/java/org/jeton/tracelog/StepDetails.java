package org.jeton.tracelog;

import java.util.List;
import java.util.function.Consumer;

/**
 * All that a trace holds about one step. Places and transitions are indexes into the outline, which also has the names
 * of the values. The tokens of one place on one rank are numbered from 0 as they arrive.
 */
public sealed interface StepDetails {
    /** The transition that starts or finishes, or that sent the packet. */
    int transition();

    /** The named values of a start or a finish. */
    default List<Value> values() {
        return List.of();
    }

    /** Gives what came to the step's own rank, line by line. */
    default void forEachArrival(Consumer<Arrival> action) {
        switch (this) {
            case Start _ -> {}
            case Finish finish -> finish.outputs.forEach(output -> action.accept(output.own));
            case Receive receive -> action.accept(receive.arrival);
        }
    }

    /** A start, with a pick for each input line. */
    record Start(int transition, List<Pick> picks, List<Value> values) implements StepDetails {}

    /** A finish, with an output for each output line. If it quits, its packets are not sent. */
    record Finish(int transition, boolean quits, List<Output> outputs, List<Value> values) implements StepDetails {}

    /** A receive of the oldest packet from a rank. */
    record Receive(int transition, int source, Arrival arrival) implements StepDetails {}

    /** The numbers of the tokens that an input line took, or only read. */
    record Pick(int place, boolean reads, List<Long> tokens) {}

    /**
     * What an output line made.
     *
     * @param targets each mention of a rank got all the tokens; empty if there are no tokens
     * @param packetBytes the size of each packet; 0 if no target is another rank
     * @param own what came to the own rank
     */
    record Output(long tokens, List<Integer> targets, long packetBytes, Arrival own) {}

    /**
     * Tokens with consecutive numbers that came to a place.
     *
     * @param labels each token's named values, or its display text as one value; empty unless the place is traced
     */
    record Arrival(int place, long first, long count, List<List<Value>> labels) {}
}
