package org.jeton.generator.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.jeton.generator.Nets;
import org.jeton.generator.semantics.RunJudge.Verdict;

/** For a longer run on other nets, set the system properties {@code semantics.nets} and {@code semantics.seed}. */
class RandomNetsTest {
    private static final int TRIES = 5;
    private static final int NETS_PER_TRY = Math.ceilDiv(Integer.getInteger("semantics.nets", TRIES), TRIES);
    private static final int MARKINGS = 12;

    @Provide
    Arbitrary<Long> seeds() {
        return Arbitraries.randomValue(random -> random.nextLong() + Long.getLong("semantics.seed", 0));
    }

    /** A smaller seed is no simpler net, so shrinking would only cost compilations. */
    @Property(tries = TRIES, seed = "7", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void noFiringIsMissedOrExtra(@ForAll("seeds") long seed) {
        var random = new Random(seed);
        for (int i = 0; i < NETS_PER_TRY; i++) {
            Plan plan = RandomPlans.of(random.nextLong());
            oneRankFiresExactlyAsTheNaiveSchedulerDoes(plan, random);
            severalRanksMakeAPossibleRunThatEndsAtRest(plan, random);
        }
    }

    @Example
    void theJudgeRejectsAMissedAndAnExtraFiring() {
        Plan plan = RandomPlans.of(1);
        Marking marking = Marking.random(plan, 2, 3, new Random(1));
        List<Firing> firings = run(plan, marking, "sequential");
        assertThat(RunJudge.judge(plan, marking, firings)).isEqualTo(Verdict.POSSIBLE);

        List<Firing> missed = new ArrayList<>(firings);
        missed.remove(firings.stream()
                .filter(it -> it.transition().name().equals("show"))
                .findFirst()
                .orElseThrow());
        assertThat(RunJudge.judge(plan, marking, missed)).isEqualTo(Verdict.IMPOSSIBLE);

        List<Firing> extra = new ArrayList<>(firings);
        extra.addFirst(firings.getFirst());
        assertThat(RunJudge.judge(plan, marking, extra)).isEqualTo(Verdict.IMPOSSIBLE);
    }

    private static void oneRankFiresExactlyAsTheNaiveSchedulerDoes(Plan plan, Random random) {
        for (int i = 0; i < 2 * MARKINGS; i++) {
            // Short queues run empty, and long ones make their storage grow and wrap round.
            Marking marking = Marking.random(plan, 1, i % 7 == 0 ? 24 : 3 + i % 10, random);
            assertThat(run(plan, marking, backEnd(i)))
                    .as(() -> describe(plan, marking))
                    .containsExactlyElementsOf(
                            NaiveRank.initial(plan, marking, 0).runAlone());
        }
    }

    private static void severalRanksMakeAPossibleRunThatEndsAtRest(Plan plan, Random random) {
        var verdicts = new ArrayList<Verdict>();
        for (int i = 0; i < MARKINGS; i++) {
            int ranks = i % 3 == 0 ? 3 : 2;
            Marking marking = Marking.random(plan, ranks, ranks == 3 ? 1 : 2, random);
            List<Firing> firings = run(plan, marking, backEnd(i));
            verdicts.add(RunJudge.judge(plan, marking, firings));
            assertThat(verdicts.getLast())
                    .as(() -> describe(plan, marking) + firings)
                    .isNotEqualTo(Verdict.IMPOSSIBLE);
        }
        assertThat(verdicts).as("the search must not give up on every run").contains(Verdict.POSSIBLE);
    }

    private static String backEnd(int run) {
        return run % 2 == 0 ? "threads" : "sequential";
    }

    private static List<Firing> run(Plan plan, Marking marking, String backEnd) {
        var result = Nets.run(
                NetText.of(plan),
                "-n",
                Integer.toString(marking.ranks()),
                "--on",
                backEnd,
                "-pSPOILS=true",
                "-p",
                "MARKING=" + marking.encoded());
        assertThat(result.exit())
                .as(() -> describe(plan, marking) + result.err())
                .isZero();
        return result.out().lines().map(line -> Firing.parse(line, plan)).toList();
    }

    private static String describe(Plan plan, Marking marking) {
        return NetText.of(plan) + "-n " + marking.ranks() + " -p MARKING=" + marking.encoded() + "\n";
    }
}
