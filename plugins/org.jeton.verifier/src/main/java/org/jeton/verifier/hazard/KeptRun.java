package org.jeton.verifier.hazard;

import java.util.List;
import java.util.function.Consumer;

/**
 * A run of the net's Java that can be repeated.
 *
 * @param inputs the tokens that its code can see, but for constants
 * @param fires whether it takes or makes tokens
 */
record KeptRun(CodeUnderTest subject, List<Slot> inputs, boolean fires, Consumer<Trial> code) {
    Trial repeat(Trial trial) {
        code.accept(trial);
        return trial;
    }
}
