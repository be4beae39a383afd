package org.jeton.ui.player;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jeton.runtime.state.Step;

/** The steps near the present one, as texts; the first follows step {@code after}. A history may have billions. */
public record StepPage(long after, List<String> lines) {
    private static final int STRIDE = 50;

    /** Gives the steps after one, up to another. */
    interface Source {
        Stream<Step> steps(long after, long upTo);
    }

    /** The page moves in strides, so that a list of it stays put while the user steps. */
    static StepPage around(long position, long length, Source source) {
        long after = Math.max(0, position / STRIDE - 1) * STRIDE;
        var started = new HashMap<Step, String>();
        var lines = new ArrayList<String>();
        source.steps(after, Math.min(length, after + 3 * STRIDE)).forEachOrdered(step -> {
            if (step.kind() == Step.Kind.START) {
                started.put(Step.finish(step.rank(), step.worker()), " " + step.transition());
            }
            lines.add(step + started.getOrDefault(step, ""));
        });
        return new StepPage(after, lines);
    }
}
