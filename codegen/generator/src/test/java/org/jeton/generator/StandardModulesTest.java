package org.jeton.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandardModulesTest {
    private static final String FARM = """
            net N;
            import java.time.Duration;
            param int RETRIES = 1;
            param boolean GIVES_UP = true;
            java {
                static int work(int[] job) throws Exception {
                    if (job[1]++ > 0) throw new AssertionError("an attempt has seen the changes of another");
                    if (job[0] == 3) throw new java.io.IOException("bad job");
                    while (job[0] == 5) java.util.concurrent.locks.LockSupport.parkNanos(1_000_000);
                    return job[0] * job[0];
                }
            }
            place todo: int[] = range(0, 40).stream().map(n -> new int[] {n, 0});
            place done: int;
            subnet farm: Farm<int[], Integer> {
                jobs = todo;
                results = done;
                work = job -> work(job);
                ordered = true;
                retries = RETRIES;
                timeout = Duration.ofMillis(700);
                onFailure = GIVES_UP ? (job, cause) -> -cause.getClass().getSimpleName().length() : null;
            }
            transition show { test done: size == 40; in done: [bulk] all; code { System.out.println(all); } quit; }
            """;

    @ParameterizedTest
    @CsvSource({"1, 1", "3, 2", "11, 1"})
    void aFarmRetriesGivesUpAndKeepsTheOrder(String ranks, String workers) {
        var expected = IntStream.range(0, 40)
                .mapToObj(n -> n == 3 ? -"IOException".length() : n == 5 ? -"TimeoutException".length() : n * n)
                .toList();
        assertThat(Nets.run(FARM, "-n", ranks, "-t", workers).lines()).containsExactly(expected.toString());
    }

    @Test
    void aFarmFailsAtTheLineOfAJobThatNothingMends() {
        Nets.Result result = Nets.run(FARM, "-n", "2", "-pGIVES_UP=false", "-pRETRIES=0");
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err()).startsWith("test.jeton:8:").contains("farm.compute", "bad job", "note: the job was ");
    }

    /** The dealer has at most twelve jobs out, and may be overtaken by twice as many. */
    @ParameterizedTest
    @CsvSource({"false, 1", "true, 36"})
    void aFarmsResultsAreUsedAsTheyCome(boolean ordered, int mostWaiting) {
        Nets.Result result = Nets.run("""
            net N;
            place todo: int = range(0, 200);
            place done: int;
            place most: int = [0];
            subnet farm: Farm<Integer, Integer> { jobs = todo; results = done; ordered = %s; work = n -> n; }
            transition measure { priority 5; in most: m; test done: size > m; out most: m + 1; }
            transition use { in done: n; code { System.out.println(n); } }
            final invariant few = most.getFirst() <= %d;
            quit when idle;
            """.formatted(ordered, mostWaiting), "-n", "4", "--on", "sequential");
        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(result.lines()).hasSize(200).doesNotHaveDuplicates();
    }

    @Test
    void aFarmGivesEveryWorkerOneJobBeforeAnyGetsTwo() {
        assertThat(Nets.run("""
            net N;
            java { static final java.util.concurrent.CyclicBarrier BOTH = new java.util.concurrent.CyclicBarrier(2); }
            place todo: int = range(0, 6);
            place ranks: int;
            subnet farm: Farm<Integer, Integer> { jobs = todo; results = ranks; work = n -> { BOTH.await(); return ctx.rank(); }; }
            transition show { test ranks: size == 6; in ranks: [bulk] all; code { System.out.println(all.stream().sorted().toList()); } quit; }
            """, "-n", "3", "-t", "2").lines()).containsExactly("[0, 0, 1, 1, 2, 2]");
    }

    @ParameterizedTest
    @CsvSource({
        "1, 1, true, 5, 1, 1",
        "4, 7, true, 5, 1, 1",
        "7, 2, false, 3, 1, 1",
        "6, 1, false, 7, 5, 1",
        "4, 2, true, 4, 4, 1",
        "8, 1, true, 4, 3, 5",
        "12, 3, false, 6, 5, 4"
    })
    void aHaloHasItsNeighboursCellsStepAfterStep(String ranks, int width, boolean periodic, int x, int y, int z) {
        Nets.Result result =
                Nets.run("""
            net N;
            import org.jeton.runtime.GridBlock;
            param int W; param boolean P; param int X; param int Y; param int Z;
            java {
                static double cell(int x, int y, int z, int step) {
                    if (!P && (x < 0 || x >= X || y < 0 || y >= Y || z < 0 || z >= Z)) return -1;
                    return Math.floorMod(x, X) + 10 * Math.floorMod(y, Y) + 100 * Math.floorMod(z, Z) + 1000 * step;
                }
                static void advance(GridBlock b, int from, int to) { for (int i = from; i < to; i++) b.next()[i] = b.values()[i] + 1000; }
                static GridBlock first(Context ctx) {
                    GridBlock b = GridBlock.of(ctx, W, P, Arrays.copyOf(new int[] {X, Y, Z}, Z > 1 ? 3 : Y > 1 ? 2 : 1)).fill((x, y, z) -> -1);
                    b.forOwn((from, to) -> { for (int i = from; i < to; i++) b.values()[i] = cell(b.x(i), b.y(i), b.z(i), 0); });
                    return b;
                }
            }
            place stale: GridBlock = [first(ctx)] @ all;
            place fresh: GridBlock;
            place steps: int = [0] @ all;
            place cells: long;
            subnet halo: Halo { input = stale; output = fresh; meanwhile = b -> b.forInterior((from, to) -> advance(b, from, to)); }
            transition check {
                in fresh: b;
                inout steps: step;
                code {
                    for (int i = 0; i < b.values().length && b.own().count() > 0; i++) {
                        if (b.values()[i] != cell(b.x(i), b.y(i), b.z(i), step)) throw new AssertionError(b.x(i) + "," + b.y(i) + "," + b.z(i));
                    }
                    b.forEdge((from, to) -> advance(b, from, to));
                    step++;
                }
                out stale: [if(step < 4)] b.swapped();
                out cells: [if(step == 4)] b.own().count();
            }
            final invariant whole = cells.stream().mapToLong(n -> n).sum() == X * Y * Z;
            quit when idle;
            """, "-n", ranks, "-pW=" + width, "-pP=" + periodic, "-pX=" + x, "-pY=" + y, "-pZ=" + z);
        assertThat(result).isEqualTo(new Nets.Result(0, "", ""));
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "8, 1", "12, 2"})
    void withoutCornersOnlyTheFacesOfAHaloAreFilled(String ranks, int width) {
        Nets.Result result = Nets.run("""
            net N;
            import org.jeton.runtime.GridBlock;
            param int W;
            java {
                static int outside(int at, int from, int to) { return at < from || at >= to ? 1 : 0; }
                static double cell(int x, int y, int z) { return 1 + Math.floorMod(x, 3) + 10 * Math.floorMod(y, 4) + 100 * Math.floorMod(z, 5); }
                static GridBlock first(Context ctx) {
                    GridBlock b = GridBlock.of(ctx, W, true, 3, 4, 5).withoutCorners();
                    b.forOwn((from, to) -> { for (int i = from; i < to; i++) b.values()[i] = cell(b.x(i), b.y(i), b.z(i)); });
                    return b;
                }
                static boolean isRight(GridBlock b, int i) {
                    var o = b.own();
                    int beyond = outside(b.x(i), o.x0(), o.x1()) + outside(b.y(i), o.y0(), o.y1()) + outside(b.z(i), o.z0(), o.z1());
                    return b.values()[i] == (beyond > 1 ? 0 : cell(b.x(i), b.y(i), b.z(i)));
                }
            }
            place stale: GridBlock = [first(ctx)] @ all;
            place fresh: GridBlock;
            subnet halo: Halo { input = stale; output = fresh; }
            final invariant right = fresh.size() == %s
                && fresh.stream().allMatch(b -> java.util.stream.IntStream.range(0, b.values().length).allMatch(i -> isRight(b, i)));
            quit when idle;
            """.formatted(ranks), "-n", ranks, "-pW=" + width);
        assertThat(result).isEqualTo(new Nets.Result(0, "", ""));
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 3", "7, 1"})
    void stolenJobsGiveOneResultForEachRoot(String ranks, String workers) {
        assertThat(Nets.run("""
            net N;
            place roots: int = [0, 9, 16] @ [ctx.size() - 1];
            place leaves: long;
            subnet tree: WorkStealing<Integer, Long> {
                jobs = roots;
                results = leaves;
                work = (n, more) -> { if (n < 2) return (long) n; more.accept(n - 1); more.accept(n - 2); return 0L; };
                combine = Long::sum;
            }
            transition show { in leaves: n; code { System.out.println(ctx.size() - ctx.rank() + ": " + n); } }
            quit when idle;
            """, "-n", ranks, "-t", workers).lines())
                .containsExactlyInAnyOrder("1: 0", "1: 34", "1: 987");
    }

    @ParameterizedTest
    @CsvSource({"1, 4", "3, 3"})
    void stagesKeepTheOrderAndHoldTheSourceBack(String ranks, String workers) {
        assertThat(Nets.run("""
            net N;
            place source: int = range(0, 200);
            place between: long;
            place end: String;
            place seen: int = [0] @ all;
            subnet first: Stage<Integer, Long> { input = source; output = between; rank = 1 % ctx.size(); capacity = 5; ordered = true;
                work = n -> { Thread.sleep(n % 7 == 0 ? 2 : 0); return 2L * n; }; }
            subnet second: Stage<Long, String> { input = between; output = end; rank = ctx.size() - 1; capacity = 3; backlog = 2; ordered = true; work = n -> "#" + n; }
            transition take { inout seen: n; guard n < 50; in end: text; code { if (!text.equals("#" + 2 * n++)) throw new AssertionError(text); } }
            final invariant held = source.size() == 200 - 50 - 2 - 3 - 5 - 5 && end.size() == 2;
            quit when idle;
            """, "-n", ranks, "-t", workers)).isEqualTo(new Nets.Result(0, "", ""));
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "4, 3"})
    void aShuffleCombinesEachKeyOnOneRank(String ranks, String workers) {
        assertThat(Nets.run("""
            net N;
            java { enum Kind { EVEN, ODD } record Key(Kind kind, int third) {} }
            place numbers: int = range(0, 600).stream().filter(n -> n % ctx.size() == ctx.rank()) @ all;
            place listed: boolean = [true] @ all;
            place sums: Map<Key, Integer>;
            subnet shuffle: Shuffle<Integer, Key, Integer> { input = numbers; end = listed; output = sums; combine = Integer::sum;
                map = (n, pairs) -> pairs.accept(new Key(Kind.values()[n % 2], n % 3), 1); }
            transition show { in sums: own; code { own.forEach((key, count) -> System.out.println(count)); } }
            quit when idle;
            """, "-n", ranks, "-t", workers).lines()).hasSize(6).containsOnly("100");
    }

    @Test
    void poissonConvergesAtSecondOrderAndAlikeOnAnyRanks() throws IOException {
        String net = Files.readString(Path.of(System.getProperty("jeton.root"), "examples/poisson/poisson.jeton"))
                .replace(
                        "\"src\"",
                        "\""
                                + Path.of(System.getProperty("jeton.root"), "examples/poisson/src")
                                        .toAbsolutePath() + "\"");
        double exact = 0.07367135;
        double[] errors = Stream.of("-pSIZE=7", "-pSIZE=15")
                .map(size -> Nets.run(net, size, "-n", "6").out().strip())
                .mapToDouble(line -> exact - Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .toArray();
        assertThat(errors[0] / errors[1]).isBetween(3.9, 4.1);
        assertThat(Nets.run(net, "-pSIZE=15", "-n", "6").out())
                .startsWith("converged")
                .isEqualTo(Nets.run(net, "-pSIZE=15").out());
    }

    @Test
    void aModuleHandsItsFunctionOnToAFarm() {
        assertThat(Nets.run("""
            net N;
            import java.util.function.Function;
            module Twice<T> {
                param Function<T, T> f;
                port input: T;
                port output: T;
                place once: T;
                subnet first: Farm<T, T> { jobs = input; results = once; work = f; }
                subnet second: Farm<T, T> { jobs = once; results = output; work = f; }
            }
            place a: int = [3];
            place b: int;
            subnet twice: Twice<Integer> { input = a; output = b; f = x -> x * x; }
            transition show { in b: x; code { System.out.println(x); } quit; }
            """, "-n", "2").lines()).containsExactly("81");
    }
}
