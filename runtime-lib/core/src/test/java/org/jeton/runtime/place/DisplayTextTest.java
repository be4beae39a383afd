package org.jeton.runtime.place;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class DisplayTextTest {
    record Plain(String name, double weight, List<Integer> more) {}

    record Row(int[] cells) {}

    record Own(int[] cells) {
        @Override
        public final String toString() {
            return "mine";
        }
    }

    @Test
    void isStringValueOfWithArraysByContent() {
        for (Object token : List.of(
                1.5,
                "a\nb",
                new Plain(null, 2, List.of(1, 2)),
                new TreeMap<>(Map.of(1, 2, 3, 4)),
                Set.of(),
                Optional.of(1),
                Optional.empty(),
                Map.entry(1, 2),
                new Own(new int[1]))) {
            assertThat(DisplayText.of(token, 100)).isEqualTo(String.valueOf(token));
        }
        assertThat(DisplayText.of(Map.of("a", List.of(new Row(new int[] {1, 2}))), 100))
                .isEqualTo("{a=[Row[cells=[1, 2]]]}");
    }

    @Test
    void readsNoMoreOfAHugeRecordThanShows() {
        record Tree(Object left, Object right) {}
        Object tree = 1;
        for (int depth = 0; depth < 60; depth++) {
            tree = new Tree(tree, tree);
        }
        assertThat(DisplayText.of(tree, 12)).isEqualTo("Tree[left=Tr...");
    }

    @Test
    void aHugeTextIsAskedForOnlyOnceInATrace() {
        int[] calls = {0};
        final class Wordy {
            @Override
            public String toString() {
                calls[0]++;
                return "word ".repeat(1_000_000);
            }
        }
        assertThat(DisplayText.show(new Wordy(), 6)).hasToString("word w...");
        assertThat(DisplayText.show(List.of(new Wordy()), 100)).hasToString("[Wordy (text too long)]");
        assertThat(calls[0]).isOne();
        assertThat(DisplayText.of(new Wordy(), 6)).isEqualTo("word w...");
    }

    @Test
    void aTextThatNoHeapHoldsFailsNothing() {
        final class Endless {
            @Override
            public String toString() {
                return "word ".repeat(Integer.MAX_VALUE);
            }
        }
        assertThat(DisplayText.show(new Endless(), 100)).hasToString("Endless (text too long)");
    }

    @Test
    void isCutBetweenCharacters() {
        assertThat(DisplayText.of(Tokens.range(0, Integer.MAX_VALUE), 8)).isEqualTo("[0, 1, 2...");
        assertThat(DisplayText.of("a\uD83D\uDE00b", 2)).isEqualTo("a...");
    }
}
