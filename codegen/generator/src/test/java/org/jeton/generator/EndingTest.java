package org.jeton.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a run still does after a quit, and before it is called at rest. */
class EndingTest {
    /** No rank can quit before all have reached the last collective and have been sent their word. */
    private static final String FAREWELL = """
            net Farewell;
            param int QUITTER;
            param int ROUNDS;
            place round: int = [0] @ all;
            place word: int;
            place relay: int = [0] @ (QUITTER + 1) % ctx.size();
            place told: int;
            place saved: int;
            transition meet { in round: n; guard n < ROUNDS; out round: [allreduce(Math::max)] n + 1; }
            transition tell { in relay: _; out word: 7 @ all; out told: 0 @ QUITTER; }
            transition save {
                in round: ROUNDS;
                in word: w;
                in told: [if(ctx.rank() == QUITTER)] _;
                code { System.out.println(ctx.rank()); }
                out saved: w;
                quit;
            }
            final invariant everyone = saved.size() == ctx.size() && word.isEmpty();
            """;

    @Property(tries = 60, seed = "3")
    void everyRankGetsToQuit(
            @ForAll @IntRange(min = 1, max = 9) int ranks,
            @ForAll @IntRange(min = 1, max = 3) int workers,
            @ForAll @IntRange(max = 8) int quitter,
            @ForAll @IntRange(max = 3) int rounds,
            @ForAll boolean sequential) {
        Nets.Result result = Nets.run(
                FAREWELL,
                "-n" + ranks,
                "-t" + workers,
                "-pQUITTER=" + quitter % ranks,
                "-pROUNDS=" + rounds,
                "--on",
                sequential ? "sequential" : "threads");
        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(result.lines())
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.range(0, ranks).mapToObj(String::valueOf).toList());
    }

    /** A quit may come at any moment of an endless row of collectives. */
    @Property(tries = 60, seed = "4")
    void aCollectiveIsFinishedByAllRanksOrByNone(
            @ForAll @IntRange(min = 2, max = 7) int ranks,
            @ForAll @IntRange(min = 2, max = 3) int workers,
            @ForAll @IntRange(max = 6) int quitter,
            @ForAll @IntRange(max = 60) int delay,
            @ForAll boolean sequential) {
        Nets.Result result = Nets.run(
                """
                net Sudden;
                param int QUITTER;
                param int DELAY;
                place round: int = [0] @ all;
                place clock: int = [0] @ QUITTER;
                place finished: int;
                transition meet { in round: n; out round: [allreduce(Math::max)] n + 1; out finished: ctx.rank(); }
                transition tick { inout clock: t; code { t++; Thread.yield(); } quit if t > DELAY; }
                final invariant alike = range(0, ctx.size()).stream().filter(r -> r != QUITTER)
                        .map(r -> Collections.frequency(finished, r)).distinct().count() == 1;
                """,
                "-n" + ranks,
                "-t" + workers,
                "-pQUITTER=" + quitter % ranks,
                "-pDELAY=" + delay,
                "--on",
                sequential ? "sequential" : "threads");
        assertThat(result.exit()).as(result.err()).isZero();
    }

    @Test
    void theLastFiringYieldsToAHigherPriority() {
        assertThat(Nets.run("""
                net Outranked;
                place go: int = [0];
                place spin: int = [0] @ 1;
                transition stop { in go: _; quit; }
                transition busy { priority 1; inout spin: n; }
                transition never { read spin: _; guard true; code { System.out.println("outranked"); } quit; }
                """, "-n", "2")).isEqualTo(new Nets.Result(0, "", ""));
    }

    @ParameterizedTest
    @CsvSource({"1, 1, threads", "3, 2, threads", "2, 1, sequential"})
    void guardsAndFiltersAreTriedAgainBeforeRest(String ranks, String workers, String backEnd) {
        Nets.Result result = Nets.run("""
                net Ripening;
                java { static volatile int stage; }
                place raw: int = [1] @ ctx.size() - 1;
                place ripe: int = [2] @ ctx.size() - 1;
                place go: int = [0] @ ctx.size() - 1;
                transition filtered { in raw: [filter(stage == 1)] n; code { System.out.println(n); stage = 2; } }
                transition guarded { in ripe: n; guard stage == 2; code { System.out.println(n); } }
                transition ripen { priority -1; in go: _; code { stage = 1; } }
                quit when idle;
                """, "-n", ranks, "-t", workers, "--on", backEnd);
        assertThat(result).isEqualTo(new Nets.Result(0, "1\n2\n", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"quit when idle;", "transition stop { test notes: size == 2; quit; }"})
    void aBrokenFinalInvariantIsAFinding(String ending) {
        String net = """
                net Last;
                param int WANTED;
                java { record Note(int rank) {} static int own; }
                place go: int = [0] @ [0, 1];
                place notes: Note;
                transition t { in go: _; out notes: new Note(ctx.rank()) @ 2; }
                final invariant counted = notes.stream().mapToInt(Note::rank).sum() >= WANTED;
                """ + ending;
        assertThat(Nets.run(net, "-n3", "-pWANTED=1").exit()).isZero();
        Nets.Result broken = Nets.run(net, "-n3", "-pWANTED=2");
        assertThat(broken.exit()).isEqualTo(3);
        assertThat(broken.err())
                .startsWith("test.jeton:7:17: the final invariant counted is broken")
                .contains("notes holds 2 tokens: Note[rank=");
    }

    @Test
    void aFinalInvariantThatThrowsIsBrokenAndOneOutOfReachIsNamed() {
        Nets.Result result = Nets.run("""
                net Odd;
                place threads: Object = [new Thread()] @ 1;
                place none: int;
                final invariant remote = threads.isEmpty();
                final invariant throwing = none.getFirst() > 0;
                quit when idle;
                """, "-n2");
        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.err())
                .contains(
                        "4:17: warning: the final invariant remote is not checked",
                        "the final invariant throwing is broken: java.util.NoSuchElementException");
    }

    @Test
    void warnsOfARemoteOutputBesideAQuit() throws InterruptedException {
        List<String> problems = Nets.problems("""
                net N;
                place p: int;
                transition lost { in p: n; out p: n @ others; quit; }
                transition goesOn { in p: n; out p: n @ 1; quit if n > 9; }
                transition stays { in p: n; out p: n; out p: n @ ctx.rank(); out p: [reduce(Math::max)] n @ 0; quit; }
                """);
        assertThat(problems).singleElement().asString().startsWith("3:").contains("never arrives");
    }
}
