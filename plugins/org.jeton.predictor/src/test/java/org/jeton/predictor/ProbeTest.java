package org.jeton.predictor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ProbeTest {
    @Test
    void aFiringThatWasCutShortDoesNotLowerTheTraffic() {
        Probe small = new Probe();
        small.sent("swap", 100);
        Probe cut = new Probe();
        cut.sent("swap", 400);
        Probe whole = new Probe();
        whole.sent("swap", 400);
        whole.sent("swap", 800);
        whole.sent("swap", 400);
        whole.sent("tell", 8);

        assertThat(cut.orQuicker(whole).trafficOver(small, "swap")).hasValue(8);
        assertThat(whole.trafficOver(small, "tell")).isEmpty();
    }
}
