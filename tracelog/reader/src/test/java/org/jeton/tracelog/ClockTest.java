package org.jeton.tracelog;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rank 0 has the writer's clock, and rank 1 another. */
class ClockTest {
    private static final long SECOND = 1_000_000_000;

    @TempDir
    Path folder;

    /** The packet leaves at 100, and arrives 150 after rank 1 has begun. */
    private Forge onePacket(long begin) {
        return new Forge(folder.resolve("clock.trace"), 2)
                .initial(0, 5000)
                .send(0, 100, 1)
                .initial(1, begin)
                .receive(1, 150, 0);
    }

    @Test
    void aSkewIsTakenOutAndReported() throws IOException {
        for (long skew : new long[] {3600 * SECOND, -3600 * SECOND}) {
            try (Trace trace =
                    Trace.open(onePacket(5010 + skew).clock(1, skew, -skew, 20).end(), Progress.NONE)) {
                assertThat(Fixtures.timedSteps(trace))
                        .containsExactly("100: 0 start send", "100: 0 finish", "160: 1 receive 0");
                assertThat(trace.clocks()).containsExactly(new Clock(0, "host", 0, 0), new Clock(1, "host", -skew, 20));
            }
        }
    }

    @Test
    void anOffsetWithinItsErrorMeansTheSameClock() throws IOException {
        try (Trace trace = Trace.open(
                onePacket(5000).clock(1, 0, 30, 40).clock(1, 9000, -35, 50).end(), Progress.NONE)) {
            assertThat(trace.timeOf(3)).isEqualTo(150);
            assertThat(trace.clocks().getLast()).isEqualTo(new Clock(1, "host", 0, 40));
        }
    }

    @Test
    void aDisturbedComparisonIsIgnored() throws IOException {
        Forge forge =
                onePacket(4000).clock(1, 0, 1000, 10).clock(1, 4150, 9000, 8000).clock(1, 8000, 1000, 12);
        try (Trace trace = Trace.open(forge.end(), Progress.NONE)) {
            assertThat(trace.timeOf(3)).isEqualTo(150);
        }
    }

    @Test
    void noEffectPrecedesItsCauseWhereTheOffsetIsWrong() throws IOException {
        try (Trace trace = Trace.open(onePacket(5000).clock(1, 0, -90, 80).end(), Progress.NONE)) {
            assertThat(Fixtures.timedSteps(trace))
                    .containsExactly("190: 0 start send", "190: 0 finish", "190: 1 receive 0");
        }
    }

    @Test
    void driftIsFollowedBetweenTheComparisonsAndAfterTheLast() throws IOException {
        // Rank 1 is an hour ahead, and gains 100 microseconds a second. Each packet takes 50.
        long ahead = 3600 * SECOND;
        long gain = 100_000;
        Forge forge = new Forge(folder.resolve("drift.trace"), 2).initial(0, 0).initial(1, ahead);
        for (int second = 0; second <= 10; second += 5) {
            forge.clock(1, ahead + second * (SECOND + gain), -ahead - second * gain, 1000);
        }
        for (int second = 1; second <= 14; second++) {
            forge.send(0, SECOND, 1).receive(1, SECOND + gain + (second == 1 ? 50_005 : 0), 0);
        }
        try (Trace trace = Trace.open(forge.end(), Progress.NONE)) {
            for (int second = 1; second <= 14; second++) {
                assertThat(trace.timeOf(3L * second)).isEqualTo(second * SECOND + 50_000);
            }
        }
    }
}
