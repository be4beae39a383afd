package org.jeton.runtime.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Properties;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A collection that has travelled answers as the one that was sent. */
class ContainersTest {
    private static final List<String> WORDS = List.of("pear", "Fig", "apple", "kiwi", "Lime");
    private static final Comparator<String> ANY_CASE = String.CASE_INSENSITIVE_ORDER;

    @SuppressWarnings("unchecked")
    private static <T> T travelled(T value) {
        var types = new KnownTypes(ContainersTest.class, "");
        var out = new Encoder(types);
        Codecs.open(Object.class).write(out, value);
        return (T) Codecs.open(Object.class).read(new Decoder(types, out.finish()));
    }

    private static <C extends Collection<String>> C filled(C collection) {
        collection.addAll(WORDS);
        return collection;
    }

    private static <M extends Map<String, Integer>> M filledMap(M map) {
        WORDS.forEach(word -> map.put(word, word.length()));
        return map;
    }

    private static String answer(Callable<?> question) {
        try {
            return String.valueOf(question.call());
        } catch (Exception e) {
            return e.getClass().getName();
        }
    }

    static Stream<Collection<String>> collections() {
        return Stream.of(
                WORDS,
                WORDS.subList(1, 3),
                Set.copyOf(WORDS),
                Arrays.asList("b", "a"),
                Collections.emptyList(),
                Collections.nCopies(2, "a"),
                Collections.unmodifiableSet(filled(new TreeSet<>(ANY_CASE))),
                Collections.synchronizedSet(filled(new TreeSet<>(ANY_CASE))),
                Collections.newSetFromMap(new TreeMap<>(ANY_CASE)),
                filled(Collections.asLifoQueue(new ArrayDeque<>())),
                filled(new TreeSet<>(ANY_CASE)).descendingSet(),
                filled(new ArrayDeque<>()).reversed(),
                filled(new PriorityQueue<>(Comparator.reverseOrder())),
                filled(new PriorityBlockingQueue<>(1, ANY_CASE.reversed())),
                filled(new ArrayBlockingQueue<>(WORDS.size())),
                filled(new LinkedBlockingDeque<>(WORDS.size())),
                filled(ConcurrentHashMap.newKeySet()),
                new ArrayList<>(WORDS) {});
    }

    private static List<String> interview(Collection<String> items) {
        return List.of(
                items.toString(),
                answer(() -> items.contains("FIG")),
                answer(() -> items instanceof List<String> list ? list.set(0, "z") : ""),
                answer(() -> items.add("grape")),
                answer(() -> items instanceof Queue<String> queue ? queue.poll() : items.remove("kiwi")),
                items.toString());
    }

    @ParameterizedTest
    @MethodSource("collections")
    void aCollectionKeepsItsBehaviour(Collection<String> sent) {
        assertThat(interview(travelled(sent))).isEqualTo(interview(sent));
    }

    static Stream<Map<String, Integer>> maps() {
        return Stream.of(
                Map.copyOf(filledMap(new HashMap<>())),
                Collections.unmodifiableMap(filledMap(new TreeMap<>(ANY_CASE))),
                Collections.synchronizedMap(filledMap(new TreeMap<>(ANY_CASE))),
                filledMap(new LinkedHashMap<>(4, 0.75f, true)),
                filledMap(new LinkedHashMap<>()),
                filledMap(new TreeMap<>(ANY_CASE)).descendingMap());
    }

    private static List<String> interview(Map<String, Integer> map) {
        return List.of(
                map.toString(),
                answer(() -> map.get("FIG") + " " + map.get("pear")),
                answer(() -> map.put("grape", 0)),
                map.toString());
    }

    @ParameterizedTest
    @MethodSource("maps")
    void aMapKeepsItsBehaviour(Map<String, Integer> sent) {
        assertThat(interview(travelled(sent))).isEqualTo(interview(sent));
    }

    @Test
    void aHashTableKeepsItsOrderWhateverItsCapacity() {
        Set<String> roomy = filled(new HashSet<>(4096));
        assertThat(List.copyOf(roomy)).isNotEqualTo(List.copyOf(filled(new HashSet<>())));
        assertThat(travelled(roomy)).containsExactlyElementsOf(roomy);
        Map<String, Integer> map = filledMap(new HashMap<>(4096));
        assertThat(travelled(map)).containsExactlyEntriesOf(map);
        assertThat(travelled(filled(new HashSet<>()))).isExactlyInstanceOf(HashSet.class);
    }

    @Test
    void propertiesKeepTheirDefaults() {
        var defaults = new Properties();
        defaults.setProperty("a", "b");
        assertThat(travelled(new Properties(defaults)).getProperty("a")).isEqualTo("b");
    }

    @Test
    void whatWouldLoseItsMethodsIsRefused() {
        Map<String, Integer> cache = new LinkedHashMap<>() {
            @Override
            protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) {
                return size() > ContainersTest.this.hashCode();
            }
        };
        List<Integer> computed = new AbstractList<>() {
            @Override
            public Integer get(int index) {
                return index;
            }

            @Override
            public int size() {
                return 1;
            }
        };
        assertThatThrownBy(() -> travelled(cache)).hasMessageContaining("cannot travel");
        assertThatThrownBy(() -> travelled(computed)).hasMessageContaining("cannot travel");
    }
}
