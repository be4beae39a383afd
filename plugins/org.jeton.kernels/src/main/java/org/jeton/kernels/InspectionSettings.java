package org.jeton.kernels;

import java.time.Duration;
import org.jeton.runtime.BadInputException;

/**
 * How launches are inspected.
 *
 * @param warp how many work-items run in lock step
 * @param budget the most instructions of one group's work-items together
 * @param launches how many launches of each kernel are inspected
 * @param sameValueRaces whether two writes of one value are a race
 * @param runFaulty whether a launch goes to the device although it could hang or corrupt it
 * @param patience how long the device may take for a launch that was not seen to end
 */
public record InspectionSettings(
        GroupChoice groups,
        int warp,
        long budget,
        long launches,
        boolean sameValueRaces,
        boolean runFaulty,
        Duration patience) {
    public static final int WIDEST_WARP = 4096;
    public static final InspectionSettings USUAL = new InspectionSettings(
            GroupChoice.SAMPLE, 32, 100_000_000, Long.MAX_VALUE, false, false, Duration.ofSeconds(15));

    public InspectionSettings {
        require(warp >= 1 && warp <= WIDEST_WARP, "--warp takes a width from 1 to " + WIDEST_WARP + ", not " + warp);
        require(budget >= 1, "--budget takes at least 1 instruction, not " + budget);
        require(launches >= 1, "--launches takes at least 1, not " + launches);
        require(patience.isPositive(), "--patience takes at least 1 second, not " + patience.toSeconds());
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new BadInputException(otherwise);
        }
    }
}
