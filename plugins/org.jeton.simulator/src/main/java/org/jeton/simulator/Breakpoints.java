package org.jeton.simulator;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jeton.runtime.control.Control;
import org.jeton.runtime.state.Outline;

/**
 * Where a run stops: after a transition has started, after a place has changed, or once a condition holds.
 *
 * @param conditions Java that sees each place as a list of its tokens, as an invariant does
 */
public record Breakpoints(Set<String> transitions, Set<String> places, List<String> conditions) {
    public static final Breakpoints NONE = new Breakpoints(Set.of(), Set.of(), List.of());

    /** The same for the other process. Names that the net does not have are dropped. */
    Control.Breakpoints in(Outline net) {
        return new Control.Breakpoints(
                IntStream.range(0, net.transitions().size())
                        .filter(i ->
                                transitions.contains(net.transitions().get(i).name()))
                        .boxed()
                        .toList(),
                IntStream.range(0, net.places().size())
                        .filter(i -> places.contains(net.places().get(i).name()))
                        .boxed()
                        .toList(),
                IntStream.range(0, conditions.size())
                        .mapToObj(Compilation::invariantName)
                        .toList());
    }

    /** Says what was hit, given the name that the other process has reported. */
    String describe(String hit) {
        for (int i = 0; i < conditions.size(); i++) {
            if (Compilation.invariantName(i).equals(hit)) {
                return conditions.get(i) + " holds";
            }
        }
        return hit + (transitions.contains(hit) ? " has started" : " has changed");
    }
}
