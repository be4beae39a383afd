package org.jeton.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ranks in one JVM have static fields of their own, and share their classes only where they cannot tell. */
class StaticStateTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            static int n;                                                          | ++n
            static final int[] N = {0};                                            | ++(N[0])
            static final int[][] N = {{0}}; static int[] row() { return N[0]; }    | ++row()[0]
            static final List<int[]> N = List.of(new int[1]);                      | ++N.getFirst()[0]
            interface Held { List<Integer> N = new ArrayList<>(); }                | Held.N.add(0) ? Held.N.size() : 0
            enum Once { IT; int n; }                                               | ++Once.IT.n
            """)
    void eachRankCountsForItself(String members, String counted) {
        assertThat(run(members, counted)).containsExactly("[1, 1, 1]", "3 loaders");
    }

    @Test
    void constantsAndTablesNeedNoClassesOfTheirOwn() {
        assertThat(run("""
                static final int HALF = Math.max(SIZE / 2, 1);
                static final int[][] TABLE = {{1, 2}, {3}};
                static final List<String> WORDS = List.of("a");
                enum Sign { PLUS(1), MINUS(-1); final int factor; Sign(int f) { factor = f; } }
                """, "TABLE[0][1] * HALF * Sign.MINUS.factor + TABLE.length + WORDS.size()"))
                .containsExactly("[-1, -1, -1]", "1 loaders");
    }

    private static List<String> run(String members, String counted) {
        Nets.Result result = Nets.run("""
                net Statics;
                param int SIZE = 4;
                java { %s }
                place go: int = [0] @ all;
                place counts: List<Integer>;
                place loaders: List<Integer>;
                transition count {
                    in go: _;
                    code { if (getClass().getClassLoader() != Thread.currentThread().getContextClassLoader()) throw new Error(); }
                    out counts: [gather] %s @ 0;
                    out loaders: [gather] System.identityHashCode(getClass()) @ 0;
                }
                transition show {
                    in counts: all; in loaders: each;
                    code { System.out.println(all + "\\n" + Set.copyOf(each).size() + " loaders"); }
                    quit;
                }
                """.formatted(members, counted), "-n", "3", "--on", "sequential");
        assertThat(result.err()).isEmpty();
        return result.lines();
    }
}
