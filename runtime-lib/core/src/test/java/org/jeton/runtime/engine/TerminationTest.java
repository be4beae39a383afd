package org.jeton.runtime.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each case runs in many random orders of the ranks' steps. */
class TerminationTest {
    private static final int ORDERS = 40;

    @TempDir
    Path folder;

    @Test
    void restIsFoundOnlyWhenNoTokenIsUnderWay() throws Exception {
        for (int seed = 0; seed < ORDERS; seed++) {
            TestRun run = new TestRun();
            run.transition("a", 0).sending(1, 1);
            run.transition("b", 1).sending(2, 1);
            run.transition("c", 2).sending(3, 1);
            run.tokens(1, 0, 5);
            int ranks = 2 + seed % 4;

            assertThat(run.start(folder, ranks, true).finish(seed)).isEmpty();

            assertThat(run.tokensIn(4 % ranks, 3)).isEqualTo(5);
        }
    }

    @Test
    void restWithoutQuitWhenIdleIsADeadlock() throws Exception {
        TestRun run = new TestRun();
        run.transition("send", 0).sending(1, 1);
        run.tokens(0, 0, 1);

        assertThat(run.start(folder, 3, false).finish(0)).hasValueSatisfying(end -> {
            assertThat(end.isFinding()).isTrue();
            assertThat(end.report()).contains("deadlock", "p1");
        });
    }

    @Test
    void aBarrierThatOneRankNeverReachesIsADeadlockEvenIfIdleQuits() throws Exception {
        TestRun run = new TestRun();
        run.transition("meet", 0).barrier();
        run.tokens(0, 0, 1);
        run.tokens(2, 0, 1);

        assertThat(run.start(folder, 3, true).finish(0))
                .hasValueSatisfying(end -> assertThat(end.report()).contains("deadlock", "meet"));
        assertThat(run.fired).isEmpty();
    }

    @Test
    void whatWasSentBeforeAQuitArrivesAndEnablesALastQuit() throws Exception {
        for (int seed = 0; seed < ORDERS; seed++) {
            TestRun run = new TestRun();
            run.transition("send", 0).sending(1, 1);
            run.transition("stop", 1).quitting();
            run.tokens(0, 0, 1);
            run.tokens(0, 1, 1);

            assertThat(run.start(folder, 2, false).finish(seed)).isEmpty();

            assertThat(run.fired).containsExactlyInAnyOrder("0 send", "0 stop", "1 stop");
        }
    }

    @Test
    void aCollectiveThatQuitsFinishesOnEveryRank() throws Exception {
        for (int seed = 0; seed < ORDERS; seed++) {
            TestRun run = new TestRun();
            run.transition("meet", 0).barrier().quitting();
            int ranks = 1 + seed % 7;
            IntStream.range(0, ranks).forEach(rank -> run.tokens(rank, 0, 1));

            assertThat(run.start(folder, ranks, false).finish(seed)).isEmpty();

            assertThat(run.fired).hasSize(ranks).doesNotHaveDuplicates();
        }
    }

    @Test
    void aQuitEndsARankThatWaitsInACollectiveInVain() throws Exception {
        for (int seed = 0; seed < ORDERS; seed++) {
            TestRun run = new TestRun();
            run.transition("meet", 0).barrier();
            run.transition("stop", 1).quitting();
            run.tokens(seed % 3, 0, 1);
            run.tokens((seed + 1) % 3, 1, 1);

            assertThat(run.start(folder, 3, false).finish(seed)).isEmpty();

            assertThat(run.fired).containsExactly((seed + 1) % 3 + " stop");
        }
    }
}
