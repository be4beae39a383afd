package org.jeton.predictor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JitLoadTest {
    @ParameterizedTest
    @CsvSource({
        "false, 1, 1, 3, 0",
        "false, 1, 1, 4, 800",
        "false, 1, 1, 256, 800",
        "true, 1, 1, 4, 200",
        "false, 4, 4, 256, 0",
        "false, 1, 8, 256, 0"
    })
    void itCostsOnceTheWorkersFillFourCores(boolean isShared, int onHost, int traced, int ranks, long added) {
        assertThat(new JitLoad(800, isShared, 4, onHost, 1).added(traced, ranks))
                .isEqualTo(added);
    }
}
