package org.jeton.verifier;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GrowthTest {
    private static Verdict verify(String net, int ranks, Limits limits) {
        return Nets.verify(Nets.subject("net N; " + net, ranks, 1, Map.of()), limits, 2, true);
    }

    @Test
    void aPlaceThatGrowsForEverEndsTheSearchWithItsCycle() {
        Verdict verdict = verify("""
    place a: int = [1]; place b: int; place pile: int;
    transition there { in a: x; out b: x; out pile: 1; out pile: 1; }
    transition back { in b: x; in pile: _; out a: x; }
    """, 1, Limits.DEFAULT);

        assertThat(verdict.ending()).isEqualTo(SearchEnd.UNBOUNDED);
        assertThat(verdict.growth().orElseThrow().place()).isEqualTo("pile");
        assertThat(verdict.growth().orElseThrow().cycle()).containsExactlyInAnyOrder("there", "back");
    }

    @Test
    void soDoPacketsThatNobodyHasToReceive() {
        Verdict verdict = verify(
                "place a: int = [1]; place far: int; transition t { inout a: x; out far: x @ 1; }", 2, Nets.upTo(5000));

        assertThat(verdict.growth().orElseThrow())
                .extracting(Growth::place, Growth::rank, Growth::cycle, Growth::endless)
                .containsExactly("far", 1, List.of("t"), true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "transition t { inout a: x; test b: size < 900; out b: 1; }",
                "transition t { inout a: x; guard x < 900; code { x++; } out b: 1; }",
                "transition t { in a: x; out a: [if(x < 899)] x + 1; out b: x; }",
                "place c: int; transition t { in a: x; out c: x + 1; out b: x; } transition u { in c: x; out a: x; } transition end { in c: 900; priority 1; }",
                "transition t { inout a: x; code { x++; } out b: x; } transition end { in a: 900; priority 1; }",
                "transition t { inout a: x; out b: 1; } transition end { test b: size == 900; in a: _; priority 1; }"
            })
    void aPlaceThatIsOnlyLargeIsNotCalledEndless(String transitions) {
        String net = "place a: int = [0]; place b: int; " + transitions;

        assertThat(verify(net, 1, Nets.upTo(500)).growth())
                .get()
                .extracting(Growth::place, Growth::endless)
                .containsExactly("b", false);
        assertThat(verify(net, 1, Limits.DEFAULT).growth()).isEmpty();
        assertThat(verify(net, 1, Limits.DEFAULT).bounds()).containsEntry("b", 900);
    }

    @Test
    void aCycleThatLooksAtNoValueIsEndlessThoughItsTokensChange() {
        Verdict verdict = verify("""
                place a: int = [1]; place b: int; place pile: int;
                transition count { in a: x; out b: x + 1; out pile: x; }
                transition back { in b: x; out a: x; }
                """, 1, Limits.DEFAULT);

        assertThat(verdict.ending()).isEqualTo(SearchEnd.UNBOUNDED);
        assertThat(verdict.growth().orElseThrow())
                .extracting(Growth::place, Growth::endless, Growth::unlessItThrows)
                .containsExactly("pile", true, true);
    }

    @Test
    void aSlowCycleIsProvedLongBeforeItHasManyStates() {
        Verdict verdict = verify(
                "place a: int = [1]; place pile: int; transition t { in a: x; code { Thread.sleep(5); } out a: x + 1; out pile: x; }",
                1,
                Limits.DEFAULT);

        assertThat(verdict.ending()).isEqualTo(SearchEnd.UNBOUNDED);
        assertThat(verdict.states()).isLessThan(10_000);
    }
}
