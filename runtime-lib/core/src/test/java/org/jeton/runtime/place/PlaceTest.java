package org.jeton.runtime.place;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The queues agree with a plain list under any series of changes. */
class PlaceTest {
    private record Token(int value, int source) {}

    private static List<Integer> values(Place<Integer> place, int first, java.util.function.IntUnaryOperator next) {
        List<Integer> values = new ArrayList<>();
        for (int slot = first; slot != Place.NONE; slot = next.applyAsInt(slot)) {
            values.add(place.get(slot));
        }
        return values;
    }

    @Property(seed = "3", tries = 100)
    void aFifoKeepsItsOrderAsItGrows(@ForAll long seed, @ForAll boolean unboxed) {
        Random random = new Random(seed);
        Fifo<Integer> fifo = new Fifo<>("p", unboxed ? TokenType.INT : TokenType.local());
        List<Integer> model = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            if (model.isEmpty() || random.nextInt(5) < 3) {
                fifo.add(i);
                model.add(i);
            } else {
                fifo.remove(fifo.first());
                model.removeFirst();
            }
            assertThat(values(fifo, fifo.first(), fifo::next)).isEqualTo(model);
        }
    }

    @Test
    void aNumberFindsAKeyOfAnotherType() {
        IndexedPlace<Double> place = new IndexedPlace<>("p", TokenType.DOUBLE).keyedBy(x -> x);
        List.of(97.0, -0.0, 0.5).forEach(place::add);
        assertThat(Stream.of(97, 97L, 'a', 97f, 0.5f, -0.0)
                        .map(key -> place.withKey(key).first()))
                .containsExactly(0, 0, 0, 0, 2, 1);
        assertThat(place.withKey(0).first()).isEqualTo(Place.NONE);
    }

    @Property(seed = "4", tries = 100)
    void indexesFollowTheSortedQueue(@ForAll long seed) {
        Random random = new Random(seed);
        IndexedPlace<Integer> place = new IndexedPlace<>("p", TokenType.INT)
                .keyedBy(x -> x % 3)
                .sortedBy(x -> x % 7)
                .indexedBySource();
        List<Token> model = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            if (model.isEmpty() || random.nextInt(5) < 3) {
                Token token = new Token(random.nextInt(1000), random.nextInt(3));
                place.add(token.value(), token.source());
                model.add(token);
                model.sort(Comparator.comparingInt(kept -> kept.value() % 7));
            } else {
                int position = random.nextInt(model.size());
                place.remove(IntStream.iterate(place.first(), place::next)
                        .skip(position)
                        .findFirst()
                        .orElseThrow());
                model.remove(position);
            }
            int key = random.nextInt(3);
            assertThat(values(place, place.first(), place::next))
                    .isEqualTo(model.stream().map(Token::value).toList());
            assertThat(values(place, place.withKey(key).first(), place.withKey(key)::next))
                    .isEqualTo(model.stream()
                            .map(Token::value)
                            .filter(x -> x % 3 == key)
                            .toList());
            assertThat(values(place, place.from(key).first(), place.from(key)::next))
                    .isEqualTo(model.stream()
                            .filter(token -> token.source() == key)
                            .map(Token::value)
                            .toList());
        }
    }
}
