package org.jeton.runtime.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlowControlTest {
    private static final int TOKEN_BYTES = 64 << 10;

    /** Between two ranks. */
    private static final int WINDOW_BYTES = 4 << 20;

    @TempDir
    Path folder;

    private final TestRun run = new TestRun();

    @Test
    void aSenderWaitsAtAFullWindowAndGoesOnWithCredit() throws Exception {
        run.transition("send", 0).sending(1, TOKEN_BYTES);
        run.transition("take", 1);
        run.tokens(0, 0, 500);
        run.start(folder, 2, true).exhaust(0);
        long first = run.count("0 send");
        assertThat(first * TOKEN_BYTES).isBetween(WINDOW_BYTES * 9L / 10, WINDOW_BYTES + 2L * TOKEN_BYTES);

        run.exhaust(1);
        run.exhaust(0);

        assertThat(run.count("0 send")).isBetween(first * 3 / 2, 2 * first);
        assertThat(run.finish(1)).isEmpty();
        assertThat(run.count("1 take")).isEqualTo(500);
    }

    @Test
    void aFullWindowHoldsBackOnlyWhatSendsIntoIt() throws Exception {
        run.transition("send", 0).sending(1, TOKEN_BYTES);
        run.transition("work", 2);
        run.tokens(0, 0, 500);
        run.tokens(0, 2, 1000);

        run.start(folder, 2, true).exhaust(0);

        assertThat(run.count("0 send")).isLessThan(100);
        assertThat(run.count("0 work")).isEqualTo(1000);
    }

    @Test
    void onOneThreadBulkDataDoesNotWaitForEveryFiringOfAnotherRank() throws Exception {
        run.transition("send", 0).sending(1, TOKEN_BYTES);
        run.transition("take", 1);
        run.transition("tick", 2);
        run.tokens(0, 0, 600);
        run.tokens(2, 2, 1000);
        assertThat(SingleThreadDriver.inOrder(run.start(folder, 3, true).ranks, (_, _) -> {}))
                .isEmpty();
        assertThat(run.fired.subList(0, run.fired.lastIndexOf("0 send")))
                .filteredOn("2 tick"::equals)
                .hasSizeLessThan(60);
    }

    @Test
    void aReceiverThatTakesNothingStillGetsEverything() throws Exception {
        run.transition("send", 0).sending(1, TOKEN_BYTES);
        run.tokens(0, 0, 1500);

        assertThat(run.start(folder, 2, true).finish(2)).isEmpty();

        assertThat(run.tokensIn(1, 1)).isEqualTo(1500);
    }
}
