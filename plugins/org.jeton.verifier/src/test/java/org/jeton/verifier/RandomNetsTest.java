package org.jeton.verifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.state.Step;
import org.jeton.verifier.step.NetStructure;
import org.junit.jupiter.api.Test;

/** For a longer series, set the system properties {@code verify.files}, {@code verify.variants} and {@code verify.seed}. */
class RandomNetsTest {
    private static final int FILES = Integer.getInteger("verify.files", 15);
    private static final int NETS_PER_FILE = 12;
    private static final int VARIANTS = Integer.getInteger("verify.variants", 16);
    private static final Limits LIMITS = Nets.upTo(1500);

    private final Random random = new Random(Long.getLong("verify.seed", 9));
    private final Map<String, Integer> seen = new TreeMap<>();

    @Test
    void theReducedSearchFindsWhatTheFullOneDoesAndRealRanksAgree() throws Exception {
        for (int file = 0; file < FILES; file++) {
            List<String> nets = IntStream.range(0, NETS_PER_FILE)
                    .mapToObj(net -> RandomNet.of(net, random.nextLong()))
                    .toList();
            try (Program program = Nets.compile(RandomNet.START + RandomNet.GROUPS + String.join("", nets))) {
                program.initialise(Map.of());
                for (int net = 0; net < NETS_PER_FILE; net++) {
                    System.setProperty("random.net", String.valueOf(net));
                    tryVariants(program, nets.get(net), net);
                }
            }
        }
        System.out.println("Random nets: " + seen);
        int all = FILES * NETS_PER_FILE * VARIANTS;
        assertThat(seen.get("compared")).isGreaterThan(all * 7 / 10);
        assertThat(seen.get("smaller")).isGreaterThan(all / 5);
        for (String feature : List.of("deadlock", "failure", "invariant", "cycle", "quit")) {
            assertThat(seen.get(feature)).as(feature).isBetween(all / 50, all * 2 / 3);
        }
    }

    private void tryVariants(Program program, String text, int number) throws Exception {
        NetStructure plain = Nets.structure("net Random;\n" + RandomNet.GROUPS + text);
        for (int variant = 0; variant < VARIANTS; variant++) {
            int choice = random.nextInt(1_000_000);
            System.setProperty("random.variant", String.valueOf(choice));
            int ranks = 1 + variant % 3;
            int workers = variant % 4 == 3 ? 2 : 1;
            NetStructure net =
                    new NetStructure(plain.places(), plain.transitions(), plain.invariants(), random.nextInt(4) == 0);
            Verifier.Subject subject = Nets.subject(program, net, Map.of(), ranks, workers);
            try {
                compare(subject, variant % 4 == number % 4);
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("-n " + ranks + " -t " + workers + ", variant " + choice + "\n" + text, e);
            }
        }
    }

    private void note(String feature, boolean present) {
        seen.merge(feature, present ? 1 : 0, Integer::sum);
    }

    private static List<Object> preserved(Verdict verdict) {
        return List.of(
                verdict.ending(),
                verdict.deadlocks(),
                verdict.hasCycle(),
                verdict.quits(),
                verdict.neverFired(),
                verdict.quits() ? "some have quit" : verdict.finalStates(),
                verdict.findings().stream()
                        .map(finding -> finding.kind() + finding.name())
                        .sorted()
                        .toList());
    }

    private void compare(Verifier.Subject subject, boolean alsoReal) throws Exception {
        Verdict full = Nets.verify(subject, LIMITS, 1, false);
        note("compared", full.isComplete());
        if (!full.isComplete()) {
            return;
        }
        Verdict reduced = Nets.verify(subject, LIMITS, 2, true);
        assertThat(preserved(reduced)).isEqualTo(preserved(full));
        assertThat(reduced.states()).isLessThanOrEqualTo(full.states());
        reduced.hasUniqueFinalState()
                .ifPresent(unique -> assertThat(full.hasUniqueFinalState()).contains(unique));
        if (reduced.hasExactBounds()) {
            assertThat(reduced.bounds()).isEqualTo(full.bounds());
        }
        note("smaller", reduced.states() < full.states());
        note("deadlock", full.deadlocks() > 0);
        note("failure", full.failures() > 0);
        note("invariant", full.breaches() > 0);
        note("cycle", full.hasCycle());
        note("quit", full.quits());
        if (alsoReal && full.states() > 0) {
            for (Finding finding : reduced.findings()) {
                play(subject, finding);
            }
            wander(subject, full);
        }
    }

    private static void play(Verifier.Subject subject, Finding finding) throws Exception {
        // Real ranks notice that they disagree only once their messages meet.
        if (finding.report().contains("disagree")) {
            return;
        }
        RealRanks ranks = new RealRanks(subject);
        boolean fails = finding.kind() == Finding.Kind.FAILURE;
        for (Step step : finding.witness().subList(0, finding.witness().size() - (fails ? 1 : 0))) {
            ranks.take(step);
        }
        if (fails) {
            assertThatThrownBy(() -> ranks.take(finding.witness().getLast()))
                    .as("%s", finding)
                    .isInstanceOf(RuntimeException.class);
        } else if (finding.kind() == Finding.Kind.DEADLOCK) {
            assertThat(ranks.hasQuit()).isFalse();
            assertThat(ranks.enabled()).isEmpty();
        }
    }

    /** Whatever a real run does, the full search has seen. */
    private void wander(Verifier.Subject subject, Verdict full) throws Exception {
        Random choices = new Random(full.states());
        RealRanks ranks = new RealRanks(subject);
        List<String> places = subject.program().description().outline().places().stream()
                .map(Outline.Place::name)
                .toList();
        for (int steps = 0; steps < 30; steps++) {
            List<Step> enabled;
            try {
                enabled = ranks.enabled();
            } catch (RuntimeException _) {
                // This also tries transitions that are outranked, which a run does not.
                return;
            }
            if (enabled.isEmpty()) {
                assertThat(ranks.hasQuit() ? full.quits() : full.finalStates() + full.failures() > 0)
                        .isTrue();
                return;
            }
            Step step = enabled.get(choices.nextInt(enabled.size()));
            assertThat(full.neverFired().contains(step.transition()) && full.failures() == 0)
                    .as("%s", step)
                    .isFalse();
            try {
                ranks.take(step);
            } catch (RuntimeException _) {
                assertThat(full.failures()).isPositive();
                return;
            }
            if (full.failures() == 0) {
                full.bounds()
                        .forEach((place, bound) ->
                                assertThat(ranks.mostIn(places.indexOf(place))).isLessThanOrEqualTo(bound));
            }
        }
    }
}
