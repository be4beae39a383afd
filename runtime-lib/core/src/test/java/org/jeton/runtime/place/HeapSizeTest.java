package org.jeton.runtime.place;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HeapSizeTest {
    private record Job(double[] table, int index) {}

    private static long estimate(IntFunction<Object> tokens) {
        Fifo<Object> place = new Fifo<>("p", TokenType.local());
        IntStream.range(0, 50).mapToObj(tokens).forEach(place::add);
        return HeapSize.ofToken(place);
    }

    @Test
    void countsWhatIsInsideAToken() {
        assertThat(estimate(i -> new Job(new double[1000], i))).isBetween(8000L, 8200L);
        assertThat(estimate(_ -> new int[100][100])).isBetween(40_000L, 44_000L);
        // A node, a slot, a string and its bytes come to some 90 bytes.
        assertThat(estimate(_ -> IntStream.range(0, 1000).mapToObj(n -> "w" + n).collect(Collectors.toSet())))
                .isBetween(70_000L, 120_000L);
    }

    @Test
    void leavesOutWhatTokensShare() {
        double[] table = new double[1 << 20];
        assertThat(estimate(i -> new Job(table, i))).isLessThan(100);
    }

    @Test
    void endsOnACycleAndOnADeepChain() {
        assertThat(estimate(_ -> {
                    List<Object> first = new ArrayList<>();
                    List<Object> last = first;
                    for (int i = 0; i < 20_000; i++) {
                        last = new ArrayList<>(List.of(last));
                    }
                    first.add(last);
                    return last;
                }))
                .isGreaterThan(10_000);
    }
}
