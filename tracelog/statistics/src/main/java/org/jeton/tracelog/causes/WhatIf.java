package org.jeton.tracelog.causes;

import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.Units;

/** A change to a run. */
public sealed interface WhatIf {
    /** A transition's code, and any costly matching of its inputs, take so many times less. */
    record Faster(int transition, double factor) implements WhatIf {}

    /** The firings of each transition are alike, and its work is spread evenly over the ranks that have any. */
    record EvenLoad() implements WhatIf {}

    /** Packets and the exchanges of collectives take no time. */
    record FreeNetwork() implements WhatIf {}

    /** How long the run would take, in nanoseconds. */
    record Estimate(WhatIf change, double makespan) {}

    /** Follows "with". */
    default String text(Run run) {
        return switch (this) {
            case Faster(int transition, double factor) ->
                run.transitionName(transition) + (factor == 2 ? " twice" : " " + Units.number(factor) + " times")
                        + " as fast";
            case EvenLoad _ -> "the load even";
            case FreeNetwork _ -> "the network free";
        };
    }

    /** As JSON and tables have it. */
    default String key() {
        return switch (this) {
            case Faster _ -> "faster";
            case EvenLoad _ -> "even_load";
            case FreeNetwork _ -> "free_network";
        };
    }
}
