package org.jeton.verifier.hazard;

import java.util.List;
import java.util.function.Consumer;

/**
 * A run of the net's Java that can be repeated.
 *
 * @param inputs its tokens that are not constants
 */
record KeptRun(Activity activity, List<Slot> inputs, Consumer<Trial> code) {
    Trial repeat(Trial trial) {
        code.accept(trial);
        return trial;
    }
}
