package org.jeton.predictor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class LearntCostTest {
    private static long[] firings(int count, double scale, double cold, long... traced) {
        LearntCost.Collector collector = new LearntCost.Collector();
        LongStream.of(traced).forEach(nanos -> collector.add(0, Optional.empty(), nanos));
        return LongStream.generate(new LearntCost(collector, true).firingsOf(0, scale, cold, true))
                .limit(count)
                .toArray();
    }

    @Test
    void onlyTheLaterHalfRepeatsAndTheWarmUpIsNotScaled() {
        assertThat(firings(9, 2, 0, 500, 100, 400, 100, 100, 100))
                .containsExactly(600, 200, 800, 200, 200, 200, 200, 200, 200);
    }

    @Test
    void whatAProbeShowsToBeColdIsPaidOnceAndGrowsMoreSlowly() {
        assertThat(firings(2, 4, 300, 400)).containsExactly(1000, 400);
    }
}
