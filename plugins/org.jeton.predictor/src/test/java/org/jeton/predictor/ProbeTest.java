package org.jeton.predictor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @ParameterizedTest
    @CsvSource({"10000, 40000, 16000, 4", "40000, 400, 16000, 0.01", "300, 4300, 16000, 1.25", "300, 300300, 1000, 301"
    })
    void workIsARatioUnlessTheDivisorIsTooShortToProbe(long before, long now, double traced, double work) {
        Probe alike = new Probe();
        Probe wanted = new Probe();
        alike.measured("t", before);
        wanted.measured("t", now);
        assertThat(wanted.workOver(alike, "t", traced)).isEqualTo(work);
    }
}
