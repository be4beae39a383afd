package org.jeton.generator;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.runtime.program.Description;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Arrays are handed over and used again only where no code can tell. */
class ArrayReuseTest {
    private static final String HELPERS = """
            java {
                static Object kept;
                static double[] scratch = new double[1];
                static double first(double[] a) { return a[0]; }
                static double deep(double[] a, int n) { return n == 0 ? first(a) : deep(a, n - 1); }
                static void keep(double[] a) { kept = a; }
                static void pass(double[] a) { keep(a); }
                static double[] same(double[] a) { return a; }
                static void many(double[]... all) { kept = all; }
                static class Open { void use(double[] a) {} }
                static final class Closed { void use(double[] a) {} }
                static double[] add(double[] a, double[] b) {
                    if (a.length != b.length) throw new IllegalArgumentException("lengths " + a.length);
                    double[] sum = a.clone();
                    for (int i = 0; i < sum.length; i++) sum[i] += b[i] * SCALE;
                    return sum;
                }
                static double[] intoScratch(double[] a, double[] b) { scratch[0] = a[0] + b[0]; return scratch; }
            }
            param int SCALE = 1;
            """;

    /** Each case is a line of a transition that takes {@code x} from {@code p} and {@code xs} from {@code q}. */
    private static final Map<String, String> OWNING = Map.ofEntries(
            entry("code { x[0] += x.length + xs.size() + xs.get(0)[1]; }", "p q"),
            entry("code { for (double[] row : xs) for (double cell : row) x[0] += cell; }", "p q"),
            entry(
                    "code { deep(x, 3); var y = xs.getFirst(); System.arraycopy(y, 0, x, 0, 1); new Closed().use(x); }",
                    "p q"),
            entry("guard first(x) > 0; out P: x @ 0; out Q: [alltoall] xs;", "p q"),
            entry("code { kept = x; }", "q"),
            entry("code { pass(xs.get(0)); }", "p"),
            entry("code { var y = x; kept = y; }", "q"),
            entry("code { kept = same(x); }", "q"),
            entry("code { many(x); }", "q"),
            entry("code { new Open().use(x); }", "q"),
            entry("code { Runnable later = () -> x[0]++; kept = later; }", "q"),
            entry("code { kept = new Object() { double get() { return x[0]; } }; }", "q"),
            entry("code { java.util.function.Supplier<?> later = x::clone; }", "q"),
            entry("code { Arrays.fill(new Object[1], x); }", "q"),
            entry("code { x = scratch; }", "q"),
            entry("code { xs.set(0, scratch); }", "p"),
            entry("code { for (double[] row : xs) kept = row; }", "p"),
            entry("guard (kept = x) != null;", "q"),
            entry("out P: scratch;", "q"),
            entry("out objects: x;", "q"),
            entry("read P: y; inout Q: ys;", ""));

    private static final Map<String, Boolean> PURE = Map.of(
            "(a, b) -> add(a, b)",
            true,
            "(a, b) -> a[0] > Math.abs(b[0]) ? a : b",
            true,
            "(a, b) -> intoScratch(a, b)",
            false,
            "(a, b) -> { kept = a; return b; }",
            false,
            "(a, b) -> ctx.rank() == 0 ? a : b",
            false,
            "(a, b) -> x",
            false,
            "(a, b) -> { try { throw new Error(\"\" + (kept = b)); } catch (Error e) { return a; } }",
            false,
            "(a, b) -> new double[] {Math.random()}",
            false,
            "(a, b) -> new double[] {Math.sin(a[0])}",
            false);

    private static Description described(String statements) throws InterruptedException {
        var result = NetCompiler.compile(new NetFile(Path.of("test.jeton"), "net N;\n" + HELPERS + statements));
        assertThat(result.program()).as(result.report().text()).isPresent();
        return result.program().orElseThrow().description();
    }

    @Test
    void aPlaceOwnsItsArraysUnlessOneCanEscape() throws InterruptedException {
        List<String> lines = List.copyOf(OWNING.keySet());
        StringBuilder net = new StringBuilder("place objects: Object;\n");
        for (int i = 0; i < lines.size(); i++) {
            net.append("""
                    place P: double[]; place Q: List<double[]>;
                    transition feed# { in objects: _; out P: scratch @ 0; out Q: [allgather] scratch; }
                    transition use# { in P: x; in Q: xs; %s }
                    """.formatted(lines.get(i))
                    .replaceAll("\\bP\\b", "p#")
                    .replaceAll("\\bQ\\b", "q#")
                    .replace("#", "_" + i));
        }
        List<String> owning = described(net.toString()).owningPlaces();
        for (int i = 0; i < lines.size(); i++) {
            String suffix = "_" + i;
            assertThat(Stream.of("p", "q")
                            .filter(place -> owning.contains(place + suffix))
                            .collect(Collectors.joining(" ")))
                    .as(lines.get(i))
                    .isEqualTo(OWNING.get(lines.get(i)));
        }
    }

    @Test
    void anOperatorIsPureIfItUsesOnlyItsOperands() throws InterruptedException {
        List<String> operators = List.copyOf(PURE.keySet());
        StringBuilder net = new StringBuilder("place p: double[];\n");
        for (int i = 0; i < operators.size(); i++) {
            net.append("transition t%d { in p: x; out p: [allreduce(%s)] x; }\n".formatted(i, operators.get(i)));
        }
        List<String> pure = described(net.toString()).pureReductions();
        for (int i = 0; i < operators.size(); i++) {
            assertThat(pure.contains("t" + i)).as(operators.get(i)).isEqualTo(PURE.get(operators.get(i)));
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 1, threads", "3, 3, threads", "4, 1, sequential"})
    void noTokenChangesUnderItsHolder(String ranks, String workers, String backEnd) {
        Nets.Result result = Nets.run("""
                net Reuse;
                java {
                    static final int[] FIRST = new int[500];
                    static int require(int[] cells, int value) {
                        for (int cell : cells) if (cell != value) throw new AssertionError(cell + " for " + value);
                        return value;
                    }
                    static int spoil(int[] cells) { Arrays.fill(cells, -1); return 0; }
                }
                place ball: int[] = [FIRST] @ all;
                place lap: int = [0] @ all;
                place copies: int[];
                place late: int[];
                place done: int;
                transition hit {
                    in lap: n;
                    in ball: cells;
                    code { require(cells, n); require(FIRST, Math.min(n, 1)); Arrays.fill(cells, n + 1); }
                    out copies: cells @ all;
                    out late: cells @ others;
                    out ball: cells @ (ctx.rank() + 1) % ctx.size();
                    out lap: [if(n < 300)] n + 1;
                }
                transition look {
                    in copies: cells;
                    code { var alias = cells; require(cells, cells[0]); }
                    out late: cells @ all;
                    out done: spoil(alias);
                }
                transition drop { in late: cells; code { require(cells, Math.max(1, cells[0])); spoil(cells); } }
                quit when idle;
                """, "-n", ranks, "-t", workers, "--on", backEnd);
        assertThat(result).isEqualTo(new Nets.Result(0, "", ""));
    }

    /** The first operator is pure and the second is not, so on a power of two their messages take different ways. */
    @ParameterizedTest
    @CsvSource({"2, (01)", "4, ((01)(23))", "7, (((01)(23))((45)6))", "8, (((01)(23))((45)(67)))"})
    void everyReductionHasTheSameBrackets(int ranks, String brackets) {
        Nets.Result result = Nets.run("""
                net Brackets;
                place go: int = [0] @ all;
                place first: String; place second: String;
                transition pure { in go: 0; out first: [allreduce((a, b) -> "(" + a + b + ")")] "" + ctx.rank(); out go: 1; }
                transition impure { in go: 1; out second: [allreduce((a, b) -> "(%s%s)".formatted(a, b))] "" + ctx.rank(); }
                transition show { in first: a; in second: b; code { System.out.println(a + " " + b); } }
                quit when idle;
                """, "-n", String.valueOf(ranks));
        assertThat(result.lines()).as(result.err()).hasSize(ranks).containsOnly(brackets + " " + brackets);
    }
}
