package org.jeton.predictor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class LearntCostTest {
    private static LearntCost learnt(long... traced) {
        LearntCost.Collector collector = new LearntCost.Collector();
        LongStream.of(traced).forEach(nanos -> collector.add(0, Optional.empty(), nanos));
        return new LearntCost(collector, true);
    }

    private static long[] first(int count, LongSupplier firings) {
        return LongStream.generate(firings).limit(count).toArray();
    }

    @Test
    void onlyTheLaterHalfRepeats() {
        LearntCost cost = learnt(500, 100, 400, 100, 110, 120);
        assertThat(first(10, cost.firingsOf(0, 1, true)))
                .containsExactly(500, 100, 400, 100, 110, 120, 100, 110, 120, 100);
        assertThat(first(3, cost.firingsOf(0, 1, false))).containsExactly(100, 400, 100);
    }

    @Test
    void theWarmUpAndThePausesKeepTheirLengthsAtAnotherScale() {
        LearntCost cost = learnt(500, 300, 100, 400, 100, 100, 100, 100);
        assertThat(first(3, cost.firingsOf(0, 4, true))).containsExactly(1300, 400, 400);
        assertThat(first(2, cost.firingsOf(0, 100.5, true))).containsExactly(10950, 10050);
        assertThat(first(5, cost.firingsOf(0, 0.5, true))).containsExactly(250, 250, 150, 150, 50);
    }

    @Test
    void whatAProbeShowsToBeColdIsPaidOnceAndGrowsMoreSlowly() {
        assertThat(first(2, learnt(400).rareFiringsOf(0, 4, 300))).containsExactly(1000, 400);
    }
}
