package org.jeton.verifier;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.SequenceText;
import org.jeton.runtime.state.Step;
import org.junit.jupiter.api.Test;

class ChoicesTest {
    private static final String NET = """
    net Choices;
    place cards: int = [1, 2, 1, 3];
    place dice: int = [5, 6];
    place sums: int;
    transition draw { test sums: size == 0; in cards: [any] card; guard card != 2; read dice: [any] die; out sums: 10 * card + die; }
    invariant noJackpot = !sums.contains(36);
    """;

    @Test
    void theVerifierTriesEachDifferentChoiceAndItsWitnessPlays() throws Exception {
        Verifier.Subject subject = Nets.subject(NET, 1, 1, Map.of());
        Verdict verdict = Nets.full(subject);
        List<Step> witness = verdict.findings().stream()
                .filter(finding -> finding.kind() == Finding.Kind.INVARIANT)
                .findFirst()
                .orElseThrow()
                .witness();
        RealRanks ranks = new RealRanks(subject);

        assertThat(verdict.steps()).isEqualTo(4);
        assertThat(witness).extracting(Step::toString).containsExactly("0 start draw 4", "0 finish");
        assertThat(ranks.view(0).choices())
                .extracting(NetState.Choice::tokens)
                .containsExactly("card = 1, die = 5", "card = 1, die = 6", "card = 3, die = 5", "card = 3, die = 6");
        for (Step step : SequenceText.stepsOf("0 fire draw 4")) {
            ranks.take(step);
        }
        assertThat(ranks.view(0).places())
                .extracting(NetState.Queue::tokens)
                .containsExactly(List.of("1", "2", "1"), List.of("5", "6"), List.of("36"));
    }

    @Test
    void aGuardThatThrowsForALaterChoiceIsAFailure() {
        Verdict verdict = Nets.full(Nets.subject(NET.replace("card != 2", "6 / (3 - card) > 0"), 1, 1, Map.of()));

        assertThat(List.of(verdict.steps(), verdict.failures())).containsExactly(4L, 1L);
    }
}
