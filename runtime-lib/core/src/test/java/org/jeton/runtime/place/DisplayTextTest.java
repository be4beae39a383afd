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
    void isCutBetweenCharacters() {
        assertThat(DisplayText.of(Tokens.range(0, Integer.MAX_VALUE), 8)).isEqualTo("[0, 1, 2...");
        assertThat(DisplayText.of("a\uD83D\uDE00b", 2)).isEqualTo("a...");
    }
}
