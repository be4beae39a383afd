package org.jeton.verifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.state.Step;
import org.junit.jupiter.api.Test;

/** The rules of the state space, on nets small enough to count by hand. */
class VerifierTest {
    private static Verifier.Subject net(int ranks, int workers, String statements) {
        return Nets.subject("net Sample;\n" + statements, ranks, workers, Map.of());
    }

    private static List<String> witness(Verdict verdict) {
        return verdict.findings().getFirst().witness().stream()
                .map(Step::toString)
                .toList();
    }

    @Test
    void aFiringIsOneStepWithOneWorkerAndTwoWithMore() {
        String text = """
                place a: int = [1, 2];
                place b: int;
                transition move { in a: x; out b: x; }
                transition idle { in b: 7; }
                """;
        Verdict one = Nets.full(net(1, 1, text));
        assertThat(List.of(one.states(), one.steps(), one.deadlocks())).containsExactly(3L, 2L, 1L);
        assertThat(witness(one)).containsExactly("0 start move", "0 finish", "0 start move", "0 finish");
        assertThat(one.neverFired()).containsExactly("idle");
        assertThat(one.bounds()).isEqualTo(Map.of("a", 2, "b", 2));
        assertThat(one.hasUniqueFinalState()).contains(true);

        Verdict two = Nets.full(net(1, 2, text));
        assertThat(List.of(two.states(), two.steps(), two.deadlocks())).containsExactly(8L, 8L, 2L);
        assertThat(two.hasUniqueFinalState()).contains(false);
    }

    @Test
    void aSourceCountsOnlyWhereALineReadsIt() {
        String text = """
                quit when idle;
                place a: int = [5] @ others;
                place b: int;
                transition send { in a: x; out b: x @ 0; }
                transition never { in b: %s x; guard x < 0; }
                """;
        assertThat(Nets.full(net(3, 1, text.formatted(""))).states()).isEqualTo(9);
        assertThat(Nets.full(net(3, 1, text.formatted("[source(s)]"))).states()).isEqualTo(10);
    }

    @Test
    void anInvariantSeesTokensOnTheirWayAndAFinalOneOnlyTheEnd() {
        Verdict verdict = Nets.reduced(net(2, 1, """
                quit when idle;
                place coins: int = [1, 2];
                transition pay { in coins: x; guard ctx.rank() == 0; out coins: x @ 1; }
                invariant kept = coins.size() == 2;
                invariant ordered = coins.getFirst() == 1;
                final invariant orderedAtLast = coins.equals(List.of(1, 2));
                """));
        assertThat(verdict.findings()).extracting(Finding::name).containsExactly("ordered");
        assertThat(verdict.findings().getFirst().report())
                .contains("test.jeton:6:11: error: the invariant ordered is broken");
        assertThat(witness(verdict)).containsExactly("0 start pay", "0 finish");
    }

    @Test
    void aPacketSentAfterACollectiveWaitsForTheReceiversFinish() {
        Verifier.Subject subject = net(2, 1, """
                place go: int = [0] @ all;
                place inbox: int;
                transition meet { in go: _; out inbox: [allreduce(Integer::sum)] 1 + ctx.rank(); out inbox: 7 @ others; }
                transition check { in inbox: x; guard x != 3; code { if (true) throw new IllegalStateException(); } }
                """);
        Verdict verdict = Nets.full(subject);
        assertThat(List.of(verdict.states(), verdict.failures(), verdict.deadlocks()))
                .containsExactly(10L, 0L, 1L);
    }

    @Test
    void ranksThatDisagreeFailAndOneLeftWaitingIsADeadlockEvenWhenIdleQuits() {
        String text = """
                quit when idle;
                place go: int = [0] @ [0, 1];
                place got: int;
                transition meet { in go: _; out got: [bcast(ctx.size() == 2 ? ctx.rank() : 0)] 1; }
                """;
        assertThat(Nets.reduced(net(2, 1, text)).findings())
                .singleElement()
                .extracting(Finding::report)
                .asString()
                .contains("disagree", "meet with root 1");
        assertThat(Nets.reduced(net(3, 1, text)).findings())
                .singleElement()
                .extracting(Finding::report)
                .asString()
                .contains("deadlock", "waits in the collective meet");
    }

    @Test
    void reductionLooksBehindALengthTestASpinAndAQuit() {
        Verifier.Subject length = net(1, 1, """
                place a: int = [0];
                place b: int = [0];
                place queue: int;
                transition grow { in a: x; out queue: x; }
                transition leave { in b: _; test queue: size == 0; quit; }
                """);
        Verifier.Subject spin = net(1, 1, """
                place wheel: int = [0];
                place fuse: int = [2];
                transition spin { in wheel: x; out wheel: 1 - x; }
                transition burn { in fuse: x; out fuse: 2 / x - 1; }
                """);
        Verifier.Subject quit = net(2, 1, """
                place stop: int = [0];
                place work: int = [0] @ 1;
                transition end { in stop: _; quit; }
                transition step { in work: x; out work: x + 1 @ x + 1; }
                """);
        assertThat(Nets.reduced(length).deadlocks()).isEqualTo(1);
        assertThat(Nets.reduced(spin).hasCycle()).isTrue();
        assertThat(Nets.reduced(spin).findings().getFirst().report())
                .contains("test.jeton:5:", "transition burn", "/ by zero")
                .doesNotContain("verifier.");
        assertThat(Nets.reduced(quit).findings().getFirst().report()).contains("there is no rank 2");
    }

    @Test
    void aFindingOutranksALimitEvenBesideAnEndlessRun() {
        Verifier.Subject subject = net(1, 1, """
                place count: long = [0];
                place fuse: int = [3];
                transition count_ { in count: n; out count: n + 1; }
                transition burn { in fuse: x; code { int check = 1 / x; } out fuse: x - 1; }
                """);
        for (boolean reduce : List.of(false, true)) {
            Verdict verdict = Nets.verify(subject, Nets.upTo(300), 2, reduce);
            assertThat(verdict.ending()).isEqualTo(SearchEnd.STATES);
            assertThat(verdict.states()).isLessThanOrEqualTo(300);
            assertThat(witness(verdict)).hasSize(7);
        }
        Verdict first = Nets.verify(subject, new Limits(300, Duration.ofDays(1), Long.MAX_VALUE, true, true), 2, false);
        assertThat(first.ending()).isEqualTo(SearchEnd.FINDING);
        assertThat(first.states()).isLessThan(20);
    }

    @Test
    void allThreadsTogetherCountAsOneDoesAndALimitThatIsJustEnoughIsNone() {
        Verifier.Subject subject = net(4, 1, """
                quit when idle;
                place count: int = [0] @ all;
                transition up { in count: n; guard n < 11; out count: n + 1; }
                transition jump { in count: 0; out count: 5; }
                """);
        for (int threads : List.of(1, 8)) {
            Verdict verdict = Nets.verify(subject, Nets.upTo(20_736), threads, false);
            assertThat(List.of(verdict.ending(), verdict.states(), verdict.steps(), verdict.hasCycle()))
                    .containsExactly(SearchEnd.COMPLETE, 20_736L, 4 * 20_736L, false);
        }
        assertThat(Nets.verify(subject, Nets.upTo(20_735), 8, false).ending()).isEqualTo(SearchEnd.STATES);
        assertThat(Nets.reduced(subject).states()).isEqualTo(45);
    }

    @Test
    void codeThatIsNoFunctionIsNoticed() {
        Verdict verdict = Nets.reduced(net(1, 1, """
                place a: long = [0];
                transition toss { in a: x; out a: new Random().nextLong(); }
                """));
        assertThat(verdict.ending()).isEqualTo(SearchEnd.NONDETERMINISM);
        assertThat(verdict.note())
                .contains("test.jeton:3:12: error: transition toss on rank 0 gives two different results");
    }

    @Test
    void tokensOfAnyClassAreCopiedAndComparedByContent() {
        Verdict verdict = Nets.full(net(1, 1, """
                import java.util.concurrent.atomic.AtomicReference;
                import java.util.function.IntUnaryOperator;
                java {
                    static final Object NOTHING = new Object();
                    enum Side { LEFT, RIGHT }
                    record Grid(double[][] cells, Optional<Side> side) {}
                    static final class Ring { Ring next = this; int turns; }
                    static final class Bag {
                        final Ring ring = new Ring();
                        final Object sentinel = NOTHING;
                        final Map<Ring, List<Integer>> byIdentity = new HashMap<>();
                        final PriorityQueue<int[]> heap = new PriorityQueue<>(Comparator.comparingInt(pair -> pair[0]));
                        final TreeSet<String> sorted = new TreeSet<>(Comparator.reverseOrder());
                        final Set<Integer> constant = Set.of(1, 2, 3);
                        final EnumMap<Side, Grid> sides = new EnumMap<>(Side.class);
                        final AtomicReference<Ring> other = new AtomicReference<>(new Ring());
                        final SplittableRandom dice = new SplittableRandom(4);
                        final StringBuilder text = new StringBuilder("x");
                        IntUnaryOperator step;
                    }
                    static Bag bag(int by) {
                        Bag bag = new Bag();
                        bag.step = n -> (n + by) % 3;
                        bag.byIdentity.put(bag.ring, new ArrayList<>());
                        bag.byIdentity.put(new Ring(), List.of(1));
                        bag.ring.next = new Ring();
                        bag.ring.next.next = bag.ring;
                        bag.sorted.addAll(List.of("a", "b"));
                        bag.sides.put(Side.LEFT, new Grid(new double[2][2], Optional.of(Side.RIGHT)));
                        return bag;
                    }
                }
                place bags: Bag = [bag(1)];
                transition turn {
                    inout bags: bag;
                    code {
                        bag.ring.next.next.turns = bag.step.applyAsInt(bag.ring.turns);
                        bag.sides.get(Side.LEFT).cells()[1][1] = bag.ring.turns;
                        bag.heap.addAll(List.of(new int[] {2}, new int[] {1}));
                        if (bag.heap.poll()[0] != 1 || bag.sentinel != NOTHING || !bag.sorted.first().equals("b")) {
                            throw new IllegalStateException();
                        }
                        bag.heap.clear();
                    }
                }
                invariant seeded = bags.getFirst().dice.nextLong() == new SplittableRandom(4).nextLong();
                """));
        assertThat(verdict.findings()).isEmpty();
        assertThat(List.of(verdict.ending(), verdict.states(), verdict.cycle()))
                .containsExactly(SearchEnd.COMPLETE, 3L, List.of("turn"));
    }

    @Test
    void aTokenThatCannotBeCopiedIsRefusedAndFailingInitialTokensAreAFinding() {
        String text = "place a: Object = [ctx.size() == 1 ? Thread.currentThread() : List.of().getFirst()];";
        assertThatThrownBy(() -> Nets.full(net(1, 1, text)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("java.lang.Thread");
        assertThat(Nets.full(net(2, 1, text)).findings())
                .singleElement()
                .extracting(Finding::report)
                .asString()
                .contains("test.jeton:2:", "NoSuchElementException");
    }

    @Test
    void twoFinalStatesAreToldApartByAPlace() {
        Verdict verdict = Nets.full(Nets.subject("""
                net N;
                place go: int = [1]; place winner: String;
                transition hare { in go: _; out winner: "hare"; }
                transition tortoise { in go: _; out winner: "tortoise"; }
                quit when idle;
                """, 1, 1, Map.of()));

        assertThat(verdict.difference())
                .startsWith("winner on rank 0 may hold ")
                .contains("hare", " or ", "tortoise");
    }
}
