package org.jeton.runtime.transport;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.jeton.runtime.codec.ArrayPool;
import org.jeton.runtime.codec.Message;
import org.junit.jupiter.api.Test;

class FragmentsTest {
    @Test
    void messagesOfSeveralSendersSurviveAnyCuts() {
        Random random = new Random(3);
        ArrayPool spares = new ArrayPool(1);
        MessageJoiner joiner = new MessageJoiner(spares);
        MemorySegment buffer = MemorySegment.ofArray(new byte[5000]);
        for (int round = 0; round < 200; round++) {
            List<Message> messages =
                    Stream.generate(() -> message(random)).limit(3).toList();
            List<MessageCutter> cutters =
                    messages.stream().map(MessageCutter::new).toList();
            while (cutters.stream().anyMatch(MessageCutter::hasMore)) {
                int source = random.nextInt(3);
                MessageCutter cutter = cutters.get(source);
                if (!cutter.hasMore()) {
                    continue;
                }
                int most = MessageCutter.HEAD + random.nextInt(1 << random.nextInt(13));
                cutter.write(buffer, 3, cutter.next(most));
                Packet packet = joiner.take(source, buffer, 3, most);
                assertThat(packet == null).isEqualTo(cutter.hasMore());
                if (packet != null) {
                    Message sent = messages.get(source);
                    assertThat(packet.message().bytes()).isEqualTo(Arrays.copyOf(sent.bytes(), sent.length()));
                    assertThat(packet.message().blocks().toArray())
                            .isEqualTo(sent.blocks().toArray());
                    spares.giveBlocksOf(packet.message());
                }
            }
        }
    }

    private static Message message(Random random) {
        byte[] bytes = new byte[2 + random.nextInt(100)];
        random.nextBytes(bytes);
        List<Object> blocks = Stream.<Object>generate(() -> switch (random.nextInt(3)) {
                    case 0 -> random.doubles(128 + random.nextInt(2)).toArray();
                    case 1 -> random.ints(256 + random.nextInt(2)).toArray();
                    default -> String.valueOf(random.nextLong()).repeat(40).toCharArray();
                })
                .limit(random.nextInt(5))
                .toList();
        return new Message(bytes, bytes.length - 1, blocks, false);
    }

    @Test
    void aPoolGivesEachArrayOnceAndKeepsFew() {
        ArrayPool spares = new ArrayPool(1);
        List<double[]> given = Stream.generate(() -> new double[200]).limit(100).toList();
        given.forEach(spares::give);
        assertThat(spares.take(long.class, 200)).isInstanceOf(long[].class);
        assertThat((double[]) spares.take(double.class, 199)).hasSize(199);
        List<Object> taken =
                Stream.generate(() -> spares.take(double.class, 200)).limit(100).toList();
        assertThat(Set.copyOf(taken)).hasSize(100);
        assertThat(taken.stream().filter(given::contains)).hasSize(16);
    }
}
