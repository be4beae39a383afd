package org.jeton.verifier;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A final invariant is judged where a run judges it: after what the ranks still do once one has quit. */
class QuitTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void everyRankFinishesTheCollectiveAndQuits(int workers) {
        Verifier.Subject subject = Nets.subject("""
                net Farewell;
                place go: int = [0] @ all;
                place sum: int;
                place saved: int;
                transition meet { in go: _; out sum: [allreduce(Integer::sum)] 1; }
                transition save { in sum: s; out saved: s; quit; }
                final invariant everyone = saved.size() == 3;
                final invariant onlyOne = saved.size() == 1;
                """, 3, workers, Map.of());
        for (Verdict verdict : new Verdict[] {Nets.full(subject), Nets.reduced(subject)}) {
            assertThat(verdict.findings()).extracting(Finding::name).containsExactly("onlyOne");
            assertThat(verdict.findings().getFirst().witness().reversed().subList(0, 3))
                    .extracting(String::valueOf)
                    .containsExactlyInAnyOrder("0 finish", "1 finish", "2 finish");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aQuitOnAConditionMayOrMayNotComeInTime(int count) {
        Verifier.Subject subject = Nets.subject("""
                net Race;
                param int COUNT;
                place go: int = [0] @ all;
                place saved: int;
                transition save { in go: n; out saved: n; quit if n == 0; }
                final invariant counted = saved.size() == COUNT;
                """, 2, 1, Map.of("COUNT", count));
        assertThat(Nets.reduced(subject).findings()).extracting(Finding::name).containsExactly("counted");
    }
}
