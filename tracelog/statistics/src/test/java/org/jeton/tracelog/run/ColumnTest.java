package org.jeton.tracelog.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.jeton.tracelog.Value;
import org.junit.jupiter.api.Test;

class ColumnTest {
    @Test
    void aColumnGoesOnInTheFileAndItsRoomComesBackEmpty() {
        long count = 50L * Column.CHUNK;
        try (Store store = new Store()) {
            try (Column first = store.column()) {
                LongStream.range(0, count).forEach(i -> first.add(i * 7 + 1));
                assertThat(LongStream.range(0, count).allMatch(i -> first.get(i) == i * 7 + 1))
                        .isTrue();
            }
            Column second = store.column();
            second.set(count, 5);
            second.set(3, 2);
            assertThat(LongStream.range(0, 2 * count).map(second::get).sum()).isEqualTo(7);
        }
    }

    @Test
    void valuesComeBackAsTheyWere() {
        Value[] all = {
            new Value.Text(""),
            new Value.Whole(-17),
            new Value.Missing(),
            new Value.Text("é😀, \"12345678\"\n"),
            new Value.Real(-0.5),
            new Value.Flag(true),
            new Value.Text("-17")
        };
        try (Store store = new Store()) {
            FiringValues values = new FiringValues(store);
            for (int firing = 0; firing < 100; firing++) {
                values.set(firing, all[firing % all.length]);
            }
            long[] keys = FiringValues.keysOf(java.util.List.of("-17", "true"));
            for (int firing = 0; firing < 100; firing++) {
                assertThat(values.get(firing)).isEqualTo(all[firing % all.length]);
                assertThat(values.isAmong(firing, keys))
                        .isEqualTo(values.get(firing).text().matches("-17|true"));
            }
        }
    }
}
