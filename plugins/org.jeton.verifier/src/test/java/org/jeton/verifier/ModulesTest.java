package org.jeton.verifier;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The standard modules give the right result in every interleaving. */
class ModulesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            2 ~ 1 ~ range(0, 4) ~ Farm<Integer, Integer> { jobs = a; results = b; ordered = true; retries = 1; work = n -> 6 / n; onFailure = (n, e) -> -1; } ~ b.equals(List.of(-1, 6, 3, 2))
            2 ~ 2 ~ [1, 2]      ~ Farm<Integer, Integer> { jobs = a; results = b; work = n -> -n; }                                                           ~ Set.copyOf(b).equals(Set.of(-1, -2))
            3 ~ 1 ~ [3]         ~ WorkStealing<Integer, Integer> { jobs = a; results = b; combine = Integer::sum; work = (n, more) -> { range(1, n).forEach(more); return 1; }; } ~ b.equals(List.of(4))
            1 ~ 2 ~ [2]         ~ WorkStealing<Integer, Integer> { jobs = a; results = b; combine = Integer::sum; work = (n, more) -> { range(0, n).forEach(more); return 1; }; } ~ b.equals(List.of(4))
            2 ~ 2 ~ [1, 2, 3]   ~ Stage<Integer, Integer> { input = a; output = b; rank = 1; capacity = 2; backlog = 3; ordered = true; work = n -> -n; }      ~ b.equals(List.of(-1, -2, -3))
            """)
    void ofNumbers(int ranks, int workers, String tokens, String subnet, String result) {
        requireCorrect(
                "place a: int = " + tokens + "; place b: int; subnet s: " + subnet + " final invariant right = "
                        + result + ";",
                ranks,
                workers);
    }

    @Test
    void aShuffle() {
        requireCorrect("""
            place a: int = [1, 2] @ all; place e: boolean = [true] @ all; place b: Map<Integer, Integer>;
            subnet s: Shuffle<Integer, Integer, Integer> { input = a; end = e; output = b; map = (n, to) -> to.accept(n, n); combine = Integer::sum; }
            final invariant right = b.equals(List.of(Map.of(2, 4), Map.of(1, 2)));
            """, 2, 2);
    }

    @Test
    void aHalo() {
        requireCorrect("""
            import org.jeton.runtime.GridBlock;
            place a: GridBlock = [GridBlock.of(ctx, 1, true, 3).fill((x, y, z) -> x == ctx.rank() ? x : -1)] @ all; place b: GridBlock;
            subnet s: Halo { input = a; output = b; }
            final invariant right = b.size() == 3 && Arrays.equals(b.getFirst().values(), new double[] {2, 0, 1});
            """, 3, 1);
    }

    @Test
    void aHaloOfDeviceArrays() {
        requireCorrect("""
            import org.jeton.runtime.*;
            place a: DeviceBlock = [DeviceBlock.of(GridBlock.of(ctx, 1, true, 3).fill((x, y, z) -> x == ctx.rank() ? x : -1))] @ all;
            place b: DeviceBlock;
            subnet s: DeviceHalo { input = a; output = b; }
            final invariant right = b.size() == 3 && Arrays.equals(b.getFirst().values().download(), new double[] {2, 0, 1});
            """, 3, 1);
    }

    private static void requireCorrect(String statements, int ranks, int workers) {
        Verdict verdict = Nets.full(Nets.subject("net N; quit when idle; " + statements, ranks, workers, Map.of()));
        assertThat(verdict.findings()).isEmpty();
        assertThat(verdict.ending()).as(verdict.note()).isEqualTo(SearchEnd.COMPLETE);
        assertThat(verdict.hasCycle()).isFalse();
        assertThat(verdict.finalStates()).isPositive();
    }

    @Test
    void aSubnetAddsNoState() {
        String flat =
                "net N; place a: int = [1, 2] @ all; place own: int; transition t { in a: x; out own: x @ 1 - ctx.rank(); } quit when idle;";
        String nested =
                "net N; place a: int = [1, 2] @ all; module M<T> { port p: T; place own: T; transition t { in p: x; out own: x @ 1 - ctx.rank(); } } subnet s: M<Integer> { p = a; } quit when idle;";
        assertThat(Nets.full(Nets.subject(nested, 2, 1, Map.of())).states())
                .isEqualTo(Nets.full(Nets.subject(flat, 2, 1, Map.of())).states());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            new long[1]                     ~ changes the parameter s.counts
            new long[] {System.nanoTime()}  ~ the parameter s.counts does not get the same value
            """)
    void stateInAParameterGivesNoVerdict(String value, String note) {
        Verdict verdict = Nets.full(Nets.subject(
                "net N; quit when idle; module M { param long[] counts; place p: int = [1]; transition t { in p: _; code { counts[0]++; } } } subnet s: M { counts = "
                        + value + "; }",
                1,
                1,
                Map.of()));
        assertThat(verdict.isComplete()).isFalse();
        assertThat(verdict.note()).contains(note);
    }
}
