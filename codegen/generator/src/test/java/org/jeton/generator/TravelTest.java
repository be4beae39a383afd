package org.jeton.generator;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A token arrives as an equal copy, or is refused with the reason. */
class TravelTest {
    @Test
    void everyKindOfTypeArrivesEqual() {
        Nets.Result result = Nets.run("""
                net Travel;
                import java.io.Serializable;
                import java.math.BigInteger;
                java {
                    enum Sign { PLUS { }, MINUS }
                    sealed interface Tree permits Leaf, Fork, Empty {}
                    record Leaf(char mark, float weight, short small, boolean flag, byte tiny, long big) implements Tree {}
                    record Fork(Tree left, Tree right) implements Tree {}
                    enum Empty implements Tree { NONE }
                    private record Pair<A, B>(A first, List<B> rest) {}
                    record Nest<T>(T value, Nest<List<T>> deeper) {}
                    interface Open {}
                    record Plain(int x) implements Open {}
                    record Longest() implements Comparator<String> {
                        public int compare(String a, String b) { return b.length() - a.length(); }
                    }
                    static class Old implements Serializable, Open {
                        final BigInteger n = BigInteger.TEN.pow(30);
                        public String toString() { return "Old" + n; }
                    }
                    record All(Tree tree, Pair<Sign, Plain> pair, Pair<?, ?> wild, Nest<String> nest, Open[] open, Object any,
                            Optional<Plain> maybe, TreeSet<String> sorted, Deque<Plain> deque, EnumMap<Sign, Plain> byEnum,
                            Set<Sign> signs, Collection<Plain> view, SortedMap<Integer, String> map, Character boxed, BitSet bits) {
                        public String toString() {
                            return List.of(tree, pair, wild, nest, Arrays.toString(open), Arrays.deepToString((Object[]) any), maybe,
                                    sorted, deque, byEnum, signs, view, map, "" + boxed, bits).toString();
                        }
                    }
                    static All sample() {
                        var sorted = new TreeSet<>(new Longest());
                        sorted.addAll(List.of("a", "ccc", "bb"));
                        return new All(
                                new Fork(new Leaf('ž', -0f, (short) -2, true, (byte) -1, 1L << 40), new Fork(Empty.NONE, null)),
                                new Pair<>(Sign.PLUS, Arrays.asList(new Plain(1), null)), new Pair<>("s", List.of(1.5)),
                                new Nest<>("a", new Nest<>(List.of("b"), null)), new Open[] {new Plain(2), new Old(), null},
                                new Object[] {1, 2L, 'c', new int[][] {{3}}, Map.entry(Sign.MINUS, Set.of(new Plain(4))), new boolean[] {true}},
                                Optional.of(new Plain(5)), sorted, new ArrayDeque<>(List.of(new Plain(6))),
                                new EnumMap<>(Map.of(Sign.MINUS, new Plain(7))), EnumSet.allOf(Sign.class),
                                Map.of(1, new Plain(8)).values(), new TreeMap<>(Map.of(1, "a", 2, "b")).descendingMap(), null,
                                BitSet.valueOf(new long[] {5}));
                    }
                }
                place go: int = [0];
                place all: All;
                transition send { in go: _; code { System.out.println(sample()); } out all: sample() @ 1; }
                transition show { in all: all; code { System.out.println(all); } quit; }
                """, "-n", "2");
        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(result.lines()).hasSize(2);
        assertThat(result.lines().getLast())
                .isEqualTo(result.lines().getFirst())
                .contains("[ccc, bb, a]", "{2=b, 1=a}");
    }

    @Test
    void localTokensAreSharedUnlessSentOrCopied() {
        assertThat(Nets.run("""
                net Copies;
                place go: int = [0];
                place rows: int[];
                transition t { in go: _; code { int[] row = {1}; } out rows: row; out rows: row; out rows: row @ [0, 0]; out rows: [copy] row; }
                transition show {
                    in rows: a; in rows: b; in rows: c; in rows: d; in rows: e;
                    code { System.out.println((a == b) + " " + (a == c) + " " + (c == d) + " " + (a == e) + " " + d[0]); }
                    quit;
                }
                """).lines()).containsExactly("true false false false 1");
    }

    @Test
    void aLargeArrayIsCopiedAtItsLine() {
        assertThat(Nets.run("""
                net Moment;
                java { static int bump(int[] big) { return ++big[0]; } }
                place go: int = [0];
                place bigs: int[];
                place notes: int;
                transition t {
                    in go: _;
                    code { int[] big = new int[1 << 20]; }
                    out bigs: big @ 1;
                    out notes: bump(big);
                    out bigs: big @ [1, 1];
                    out notes: big[0]++;
                    out bigs: big @ 1;
                    out bigs: big;
                }
                transition spoil { guard ctx.rank() == 0; in bigs: big; code { big[0] = 99; } out notes: 0 @ 1; }
                transition show {
                    guard ctx.rank() == 1;
                    in notes: _; in bigs: a; in bigs: b; in bigs: c; in bigs: d;
                    code { System.out.println(a[0] + " " + b[0] + " " + (b == c) + " " + d[0]); }
                    quit;
                }
                """, "-n", "2").lines()).containsExactly("0 1 false 2");
    }

    @ParameterizedTest
    @CsvSource({
        "cycle, it is cyclic",
        "thread, java.lang.Thread is neither",
        "deep, nested more than 100000",
        "lambda, its comparator cannot",
        "long, ''"
    })
    void refusesWhatCannotTravel(String kind, String message) {
        Nets.Result result = Nets.run("""
                net Refused;
                param String KIND;
                java {
                    record Link(Link next) {}
                    static Link chain(int length) {
                        Link link = null;
                        for (int i = 0; i < length; i++) link = new Link(link);
                        return link;
                    }
                }
                place go: int = [0];
                place any: Object;
                transition send {
                    in go: _;
                    code {
                        List<Object> cycle = new ArrayList<>();
                        cycle.add(cycle);
                        Object token = switch (KIND) {
                            case "cycle" -> cycle;
                            case "thread" -> new Thread();
                            case "deep" -> chain(100_002);
                            case "long" -> chain(99_999);
                            default -> new TreeSet<String>((a, b) -> 0);
                        };
                    }
                    out any: token @ 1;
                }
                transition end { in any: _; quit; }
                """, "-n", "2", "-p", "KIND=" + kind);
        assertThat(result.exit()).as(result.err()).isEqualTo(message.isEmpty() ? 0 : 1);
        assertThat(result.err())
                .startsWith(message.isEmpty() ? "" : "test.jeton:26:")
                .contains(message);
    }

    @Test
    void aLibrarysValuesTravel() {
        String libraries = Stream.of(JsonNode.class, JsonFactory.class, JsonProperty.class)
                .map(type -> "library \""
                        + type.getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                                .getPath() + "\";\n")
                .collect(Collectors.joining());
        assertThat(Nets.run("net Json;\n" + libraries + """
                import com.fasterxml.jackson.databind.*;
                java { record Job(int id, JsonNode body) {} }
                place go: String = ["{\\"a\\": [1, {\\"b\\": null}]}"];
                place any: Object;
                place jobs: Job;
                transition send {
                    in go: text;
                    code { JsonNode tree = new ObjectMapper().readTree(text); }
                    out any: tree @ 1;
                    out jobs: new Job(1, tree.get("a")) @ 1;
                }
                transition show { in any: tree; in jobs: job; code { System.out.println(tree + " " + job.body().get(1)); } quit; }
                """, "-n", "2"))
                .isEqualTo(new Nets.Result(0, "{\"a\":[1,{\"b\":null}]} {\"b\":null}\n", ""));
    }
}
