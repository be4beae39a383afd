package org.jeton.runtime.transport;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jeton.runtime.codec.Message;
import org.junit.jupiter.api.Test;

class SharedRingTest {
    private final long base = NativeMemory.allocate(SharedRing.BYTES);
    private final SharedRing receiver = new SharedRing(base);

    private static Message next(Random random) {
        byte[] bytes = new byte[1 + random.nextInt(random.nextInt(20) == 0 ? SharedRing.MOST_BYTES : 200)];
        random.nextBytes(bytes);
        return new Message(bytes, bytes.length);
    }

    @Test
    void entriesOfSendersAtOnceArriveWholeAndInOrder() throws InterruptedException {
        int each = 10_000;
        List<Thread> senders = IntStream.range(0, 3)
                .mapToObj(source -> Thread.ofPlatform().daemon().start(() -> send(source, each)))
                .toList();
        List<Random> expected = IntStream.range(0, 3).mapToObj(Random::new).toList();
        for (int left = 3 * each; left > 0; left--) {
            while (!receiver.hasEntry()) {
                Thread.yield();
            }
            assertThat(receiver.isFragment()).isEqualTo(receiver.source() == 1);
            assertThat(NativeMemory.read(receiver.address(), receiver.length()).bytes())
                    .isEqualTo(next(expected.get(receiver.source())).bytes());
            receiver.release();
        }
        for (Thread sender : senders) {
            sender.join();
        }
        assertThat(receiver.hasEntry()).isFalse();
    }

    private void send(int source, int count) {
        SharedRing ring = new SharedRing(base);
        Random random = new Random(source);
        for (int i = 0; i < count; i++) {
            Message message = next(random);
            long address = ring.reserve(message.length());
            for (; address == SharedRing.FULL; address = ring.reserve(message.length())) {
                Thread.yield();
            }
            NativeMemory.write(message, address);
            ring.publish(source, message.length(), source == 1);
        }
    }

    @Test
    void positionsWrapRound() {
        SharedRing sender = new SharedRing(base);
        for (long bytes = 0; bytes < 9L << 30; bytes += SharedRing.MOST_BYTES - 200) {
            long address = sender.reserve(SharedRing.MOST_BYTES - 200);
            sender.publish(0, SharedRing.MOST_BYTES - 200, true);
            assertThat(receiver.hasEntry() ? receiver.address() : 0).isEqualTo(address);
            receiver.release();
        }
    }

    @Test
    void nothingOvertakesADetour() {
        SharedRing sender = new SharedRing(base);
        assertThat(sender.reserve(1)).isPositive();
        sender.publish(0, 1, false);
        sender.beginDetour();
        assertThat(sender.reserve(1)).isEqualTo(SharedRing.FULL);

        int mark = receiver.mark();
        assertThat(receiver.hasReleasedUpTo(mark)).isFalse();
        assertThat(receiver.hasEntry()).isTrue();
        receiver.release();
        assertThat(receiver.hasReleasedUpTo(mark)).isTrue();
        assertThat(sender.reserve(1)).isEqualTo(SharedRing.FULL);
        receiver.takeDetour();
        assertThat(sender.reserve(1)).isPositive();
    }
}
