package org.jeton.predictor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NetworkWarmUpTest {
    @Test
    void theFirstMessagesAndBytesLoseWhatWasMeasuredAndLaterOnesNothing() {
        NetworkWarmUp warmUp = new NetworkWarmUp(600, 4000);
        assertThat(warmUp.lostBy(0, 0)).isZero();
        assertThat(warmUp.lostBy(NetworkWarmUp.COLD_MESSAGES / 4, NetworkWarmUp.COLD_BYTES / 4))
                .isEqualTo(300 + 1000);
        assertThat(warmUp.lostBy(Long.MAX_VALUE, Long.MAX_VALUE)).isEqualTo(4600);
    }
}
