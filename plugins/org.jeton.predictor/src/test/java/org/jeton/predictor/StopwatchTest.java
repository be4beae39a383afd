package org.jeton.predictor;

import static org.assertj.core.api.Assertions.assertThat;

import org.jeton.predictor.Stopwatch.Clocks;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Times are in milliseconds. */
class StopwatchTest {
    private static final long MILLI = 1_000_000;
    private static final Clocks START = new Clocks(0, 0, 0, 0, 0, 0);

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "computing, 100, 0, 0, 0",
        "sleeping, 1, 0, 0, 0",
        "collecting, 70, 30, 1, 30",
        "coming to a halt for two collections, 70, 27, 2, 30",
        "sleeping and collecting, 10, 30, 1, 30"
    })
    void onlyPausesAreLeftOut(String name, long processor, long paused, long collections, long expected) {
        Clocks end = new Clocks(100 * MILLI, processor * MILLI, paused * MILLI, collections, 0, 0);
        assertThat(end.pausesSince(START)).isEqualTo(expected * MILLI);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "a large array, 60, 100, 40",
        "a small one, 60, 1, 0",
        "a large one and other calls to the system, 10, 20, 40",
        "a late tick of the user's clock, 110, 100, 0"
    })
    void theSystemsTimeIsForFreshPagesAsFarAsTheMemoryExplainsIt(
            String name, long user, long megabytes, long expected) {
        Clocks end = new Clocks(100 * MILLI, 100 * MILLI, 0, 0, user * MILLI, megabytes * 1_000_000);
        assertThat(end.freshPagesSince(START)).isEqualTo(expected * MILLI);
    }
}
