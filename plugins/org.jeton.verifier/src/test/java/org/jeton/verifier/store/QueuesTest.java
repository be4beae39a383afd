package org.jeton.verifier.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import org.junit.jupiter.api.Test;

class QueuesTest {
    @Test
    void equalQueuesHaveOneNumberHoweverTheyCameAbout() {
        Queues queues = new Queues();
        Random random = new Random(5);
        Deque<Integer> expected = new ArrayDeque<>();
        int queue = Queues.EMPTY;
        for (int i = 0; i < 3000; i++) {
            if (expected.isEmpty() || random.nextInt(100) < 53) {
                expected.add(1 + random.nextInt(3));
                queue = queues.append(queue, expected.getLast());
            } else {
                assertThat(queues.head(queue)).isEqualTo(expected.remove());
                queue = queues.tail(queue);
            }
            int[] elements = expected.stream().mapToInt(Integer::intValue).toArray();
            assertThat(queues.elements(queue)).isEqualTo(elements);
            assertThat(queues.of(elements)).isEqualTo(queue);
        }
    }
}
