package org.jeton.predictor;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import static org.assertj.core.api.Assertions.assertThat;

class NetworkTest {
@Test
void theWarmUpIsPaidOnceHoweverTheBytesAreCut() {
Network network = new Network(0, 1e9, 4000);
long quarter = Network.COLD_BYTES / 4;
assertThat(LongStream.range(0, 3).map(i -> network.coldness(3 * i * quarter, 3 * quarter))).containsExactly(3000L, 1000L, 0L);
assertThat(network.withoutWarmUp().coldness(0, quarter)).isZero();
}
}
