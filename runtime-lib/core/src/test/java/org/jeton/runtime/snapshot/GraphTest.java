package org.jeton.runtime.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigInteger;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.text.NumberFormat;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import org.junit.jupiter.api.Test;

class GraphTest {
    private record Pair(Object first, Object second) {}

    private record Point(int x, String name) {}

    private static final class Node {
        final Set<Node> neighbours = new HashSet<>();
        transient int[] cache = {4};
    }

    private static Object again(Object value, Object made) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        SnapshotOutput out = new SnapshotOutput(Channels.newChannel(bytes));
        new GraphWriter(out, Map.of()).write(value, made != null);
        out.finish();
        return new GraphReader(
                        new SnapshotInput(Channels.newChannel(new ByteArrayInputStream(bytes.toByteArray()))),
                        GraphTest.class.getClassLoader(),
                        Map.of())
                .read(made);
    }

    private static Object randomValue(Random random, int depth) {
        List<Object> parts = Stream.generate(() -> randomValue(random, depth - 1))
                .limit(depth <= 0 ? 0 : random.nextInt(4))
                .toList();
        Map<String, Object> map = new HashMap<>();
        parts.forEach(part -> map.put("k" + random.nextInt(100), part));
        return switch (random.nextInt(14)) {
            case 0 -> random.nextDouble();
            case 1 -> "half \ud83d".repeat(random.nextInt(9));
            case 2 -> new BigInteger(2000, random);
            case 3 -> LocalDate.ofEpochDay(random.nextInt(9999));
            case 4 -> new Point(random.nextInt(), "p");
            case 5 -> new Pair(parts, TimeUnit.DAYS);
            case 6 -> new ArrayList<>(parts).subList(0, parts.size() / 2);
            case 7 -> Collections.unmodifiableList(new LinkedList<>(parts));
            case 8 -> map;
            case 9 -> new TreeMap<>(map).descendingMap();
            case 10 -> Map.copyOf(map);
            case 11 -> Optional.of(Path.of("a", "é"));
            case 12 -> new CopyOnWriteArrayList<>(parts);
            default -> Map.entry(parts, new ConcurrentSkipListMap<>(map));
        };
    }

    @Test
    void randomValuesComeBackEqual() throws IOException {
        Random random = new Random(18);
        for (int i = 0; i < 300; i++) {
            Object value = randomValue(random, 4);
            assertThat(again(value, null)).isEqualTo(value);
        }
    }

    @Test
    void arraysCrossTheBuffersEdge() throws IOException {
        Object[] arrays = {
            new boolean[] {true, false},
            new Random(1).doubles(200_001).toArray(),
            "é".repeat(300_001).toCharArray()
        };
        assertThat((Object[]) again(arrays, null)).isEqualTo(arrays);
    }

    @Test
    void whatWasSharedStaysShared() throws IOException {
        Node one = new Node();
        Node other = new Node();
        one.neighbours.add(other);
        other.neighbours.add(one);
        Pair pair = (Pair) again(new Pair(new AtomicReference<>(one), List.of(one.cache)), null);
        Node copy = (Node) ((AtomicReference<?>) pair.first()).get();
        assertThat(copy.neighbours.iterator().next().neighbours).containsExactly(copy);
        assertThat(((List<?>) pair.second()).getFirst()).isSameAs(copy.cache);
    }

    @Test
    @SuppressWarnings("unchecked")
    void aHashMapGoesOnInTheSameOrder() throws IOException {
        Map<Integer, Integer> map = new HashMap<>(4096);
        map.put(1000, 0);
        Map<Integer, Integer> copy = (Map<Integer, Integer>) again(map, null);
        new Random(2).ints(50).forEach(key -> List.of(map, copy).forEach(one -> one.put(key, key)));
        assertThat(copy).containsExactlyEntriesOf(map);
    }

    @Test
    void anAnchoredValueIsFilledWhereItStands() throws IOException {
        Runnable lambda = () -> {};
        Pair made = new Pair(new Random(1), List.of(lambda, new StringBuilder()));
        Object builder = ((List<?>) made.second()).getLast();
        Object dice = made.first();
        assertThat(again(new Pair(new Random(2), List.of((Runnable) () -> {}, new StringBuilder("so far"))), made))
                .isSameAs(made);
        assertThat(((Random) dice).nextLong()).isEqualTo(new Random(2).nextLong());
        assertThat(builder).hasToString("so far");
        assertThat(((List<?>) made.second()).getFirst()).isSameAs(lambda);
    }

    @Test
    void whatCodeHasSetOnAFormatIsKept() throws IOException {
        NumberFormat used = NumberFormat.getInstance(Locale.ROOT);
        used.setMaximumFractionDigits(1);
        NumberFormat made = NumberFormat.getInstance(Locale.ROOT);
        assertThat(again(used, made)).isSameAs(made);
        assertThat(made.format(Math.PI)).isEqualTo("3.1");
    }

    @Test
    void whatMayHoldStateIsNeverLeftToItsInitialiser() throws Exception {
        MessageDigest used = MessageDigest.getInstance("SHA-256");
        MessageDigest made = MessageDigest.getInstance("SHA-256");
        assertThat(again(used, made)).isSameAs(made);
        used.update((byte) 1);
        assertThatThrownBy(() -> again(used, made)).isInstanceOf(SnapshotException.class);
        assertThat(used.digest()).isEqualTo(made.digest(new byte[] {1}));
        assertThatThrownBy(() -> again(XMLInputFactory.newInstance(), XMLInputFactory.newInstance()))
                .isInstanceOf(SnapshotException.class);
    }

    @Test
    void aThreadLocalIsLeftToItsInitialiserOnlyWhileNoThreadHasStateInIt() throws Exception {
        ThreadLocal<Object> used = new ThreadLocal<>();
        ThreadLocal<Object> made = new ThreadLocal<>();
        try (var other = Executors.newSingleThreadExecutor()) {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            other.submit(() -> used.set(digest)).get();
            assertThat(again(used, made)).isSameAs(made);
            other.submit(() -> used.set(new Random(7))).get();
            assertThatThrownBy(() -> again(used, made)).hasMessage("a ThreadLocal with a java.util.Random");
        }
    }

    @Test
    void namesWhatItCannotWrite() {
        assertThatThrownBy(() -> again(List.of(new StringWriter()), null)).hasMessage("a java.io.StringWriter");
        assertThatThrownBy(() -> again(new Pair(1, (Runnable) () -> {}), null)).hasMessage("a lambda");
    }
}
