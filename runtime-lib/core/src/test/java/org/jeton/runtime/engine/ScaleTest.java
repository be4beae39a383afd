package org.jeton.runtime.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The busiest rank's messages, sent and received, hardly grow with the number of ranks. */
class ScaleTest {
    @TempDir
    Path folder;

    private final TestRun run = new TestRun();

    private int mostMessages(int ranks) throws Exception {
        assertThat(SingleThreadDriver.inOrder(run.start(folder, ranks, true).ranks, (_, _) -> {}))
                .isEmpty();
        return IntStream.of(run.messages).max().orElseThrow();
    }

    /** Two waves there and back and the end are five messages, with a parent and eight children. */
    @ParameterizedTest
    @ValueSource(ints = {64, 4096})
    void restCostsTheSame(int ranks) throws Exception {
        run.transition("never", 0);
        assertThat(mostMessages(ranks)).isEqualTo(5 * 9);
    }

    @ParameterizedTest
    @CsvSource({"64, 12", "4096, 24"})
    void aBarrierAddsTwoForEachDoubling(int ranks, int added) throws Exception {
        run.transition("meet", 0).barrier();
        IntStream.range(0, ranks).forEach(rank -> run.tokens(rank, 0, 1));
        assertThat(mostMessages(ranks)).isEqualTo(5 * 9 + added);
        assertThat(run.fired).hasSize(ranks);
    }

    @ParameterizedTest
    @ValueSource(ints = {64, 4096})
    void allRanksCanQuitAtOnce(int ranks) throws Exception {
        run.transition("stop", 0).quitting();
        IntStream.range(0, ranks).forEach(rank -> run.tokens(rank, 0, 1));
        assertThat(mostMessages(ranks)).isLessThan(150);
        assertThat(run.fired).hasSize(ranks);
    }
}
