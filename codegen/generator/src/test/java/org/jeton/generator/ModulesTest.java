package org.jeton.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModulesTest {
    private static final String ROWS = """
            import java.util.function.*;
            java {
                private record Pair(int a, String b) {}
                static int twice(int x) { return 2 * x; }
            }
            module Rows<T> {
                param int WIDTH = 2 * HALF;
                param int HALF = 3;
                param Supplier<T> make;
                param int URGENCY = 2;
                group row = ctx.rank() / WIDTH;
                port input: Integer;
                port output: List<T>;
                java {
                    record Box<T>(T value) {}
                    record Held(T value) {}
                    static <T> T same(T x) { return x; }
                    static int scaled(int x) { return WIDTH * twice(x); }
                    int indirectly(int x) { return scaled(x); }
                }
                place own: Held = [new Held(make.get())] @ all;
                place sums: int;
                place log: int;
                transition add {
                    within row;
                    priority URGENCY;
                    in input: x;
                    out sums: [allreduce(Integer::sum)] indirectly(x.intValue());
                }
                transition share {
                    within row;
                    in sums: s;
                    in own: h;
                    out output: [allgather] same(new Box<T>(h.value())).value();
                    out log: s;
                }
                final invariant onceEach = log.size() == ctx.size();
            }
            """;

    private static final String PASS =
            "module Pass<T> { port input: T; port output: T; transition move { in input: x; out output: x @ 0; } }\n";

    @TempDir
    Path folder;

    private String use(String name, String text) throws IOException {
        return "use \""
                + Files.writeString(folder.resolve(name), text).toString().replace('\\', '/') + "\";\n";
    }

    @Test
    void aModuleOfAnotherFileHasItsOwnJavaGroupsAndInvariants() throws IOException {
        String net = "net N;" + use("rows.jeton", ROWS) + """
            group half = ctx.rank() % 2;
            java { static int once() { System.out.println("once"); return 1; } }
            place xs: int = [ctx.rank()] @ all;
            place pairs: List<Pair>;
            subnet rows: Rows<Pair> { input = xs; output = pairs; make = () -> new Pair(ctx.rank(), "g" + half.size()); HALF = once(); }
            transition show { in pairs: p; code { if (ctx.rank() == 2) System.out.println(p); } }
            final invariant sum = rows.log.stream().mapToInt(x -> x).sum() == 48;
            quit when idle;
            """;
        Nets.Result result = Nets.run(net, "-n", "4");
        assertThat(result.err()).isEmpty();
        assertThat(result.lines())
                .containsExactly("once", "once", "once", "once", "[Pair[a=2, b=g2], Pair[a=3, b=g2]]");
        assertThat(Nets.run(net, "-n", "3").err()).contains("the final invariant sum is broken");
    }

    @Test
    void aChangeInAUsedFileIsNotHiddenByTheCache() throws IOException {
        String module =
                "module Say { place p: int = [1]; transition t { in p: _; code { System.out.println(\"A\"); } quit; } }";
        String net = "net N;" + use("say.jeton", module) + "subnet s: Say;";
        assertThat(Nets.run(net).lines()).containsExactly("A");
        use("say.jeton", "\uFEFF" + module.replace("A", "B").replace("; ", ";\r\n"));
        assertThat(Nets.run(net).lines()).containsExactly("B");
    }

    @Test
    void subnetsFireWhereTheirStatementsStandAndHaveTheirOwnStaticFields() {
        assertThat(Nets.run("""
            net N;
            module Say {
                param String word;
                java { int calls; }
                place left: int = [1, 2];
                transition say { in left: _; code { System.out.print(word + ++calls + " "); } }
            }
            place p: int = [1];
            subnet a: Say { word = "a"; }
            transition between { in p: _; code { System.out.print("- "); } }
            subnet b: Say { word = "b"; }
            quit when idle;
            """).out()).startsWith("a1 - b1 a2 b2");
    }

    @Test
    void aPortIsTheVeryPlaceEvenIfItIsBoundTwiceOrBoxed() {
        assertThat(Nets.run("""
            net N;
            module Two {
                port first: Long;
                port second: long;
                port boxed: long;
                transition pair {
                    in first: a;
                    in second: b;
                    in first: [if(a > 100)] none;
                    code { System.out.println(a.toString() + b + none); }
                    out boxed: 7;
                }
            }
            place p: long = [1, 2, 3];
            place q: Long;
            subnet two: Two { first = p; second = p; boxed = q; }
            transition show { in q: x; in p: y; code { System.out.println(x.intValue() + y); } quit; }
            """).lines()).containsExactly("12null", "10");
    }

    @Test
    void aUsersModuleHidesAStandardOne() {
        assertThat(Nets.run(
                                "net N; module Farm { place p: int = [4]; transition t { in p: x; code { System.out.println(x); } quit; } } subnet f: Farm {}")
                        .lines())
                .containsExactly("4");
    }

    @Test
    void aParameterThatThrowsFailsTheRunAtItsLine() {
        Nets.Result result = Nets.run("net N; module M { param int n; }\nsubnet m: M { n = Integer.parseInt(\"x\"); }");
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err()).startsWith("test.jeton:2:").contains("NumberFormatException");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            module M { place p: int = ["a"]; } subnet a: M; subnet b: M;                       ~ 2:28: error: incompatible types
            module M<T> { port p: T; transition t { in p: x; guard x.isEmpty(); } }            ~ 2:57: error: unknown method 'isEmpty'
            module M { transition t { in n: x; } }                                             ~ 2:30: error: There is no place named 'n'
            module M { place p: int = [1 +]; } subnet a: M;                                    ~ 2:31: error: illegal start of expression
            place t: Thread; subnet s: Pass<Thread> { input = t; output = t; }                 ~ 2:18: error: in Pass, at test.jeton:3:
            subnet s: Pass<Long> { input = n; output = longs; }                                ~ 2:32: error: the port 'input' of Pass is of Long, but 'n' holds int.
            subnet s: Pass<int> { input = n; output = n; }                                     ~ 2:16: error: A type argument is a reference type
            subnet s: Pass<Nope> { input = n; output = n; }                                    ~ 2:16: error: unknown type 'Nope'
            subnet s: Pass { input = n; output = n; }                                          ~ 2:11: error: Pass takes a type for each of <T>.
            subnet s: Pass<Integer> { input = n; outpt = n; }                                  ~ 2:38: error: Pass has no port or parameter named 'outpt'. Did you mean 'output'?
            module M { param int k; } subnet s: M { k = "a"; }                                 ~ 2:45: error: incompatible types
            module M { param int k; } subnet s: M;                                             ~ 2:34: error: The parameter 'k' of M has no default
            module M { port p: int; transition t { in p: [key(1)] x; } } subnet s: M { p = n; } ~ 2:69: error: M finds the tokens of 'n' by key
            module M { place p: int; } subnet s: M; transition t { in s.p: x; }                ~ 2:59: error: No arc can reach into a subnet
            module M { place sum: int; } subnet s: M; invariant i = s.sun.isEmpty();           ~ 2:59: error: M has no place named 'sun'. Did you mean 'sum'?
            module M { place p: int; } subnet s: M; cost s.p = 1;                              ~ 2:48: error: M has no transition named 'p'
            module A { subnet b: B; } module B { subnet a: A; } subnet s: A;                   ~ 2:48: error: A would contain itself
            module M { quit when idle; }                                                       ~ 2:12: error: 'quit' belongs inside a transition
            port p: int;                                                                       ~ 2:1: error: 'port' belongs among the statements of a module
            use "none.jeton";                                                                  ~ 2:5: error: This file cannot be used
            """)
    void aMistakeIsReportedOnceWhereItIs(String line, String expected) throws InterruptedException {
        assertThat(Nets.problems("net N; place n: int; place longs: long;\n" + line + "\n" + PASS))
                .singleElement()
                .asString()
                .startsWith(expected);
    }

    @Test
    void aMistakeInAUsedFileNamesThatFile() throws IOException {
        Nets.Result result = Nets.run(
                "net N;" + use("bad.jeton", "module M {\n  place p: int = [nope];\n}") + "subnet a: M; subnet b: M;");
        assertThat(result.err().lines().filter(line -> line.contains("error")))
                .singleElement()
                .asString()
                .endsWith("bad.jeton:2:19: error: unknown variable 'nope'.");
    }

    @Test
    void aNetThatDoublesAtEachLevelIsRefusedWithoutBeingWrittenOut() throws InterruptedException {
        String modules = IntStream.range(0, 40)
                .mapToObj(i -> "module M%d { subnet a: M%d; subnet b: M%2$d; }\n".formatted(i, i + 1))
                .collect(Collectors.joining());
        assertThat(Nets.problems("net N; subnet top: M0;\n" + modules + "module M40 { place p: int; }"))
                .anyMatch(problem -> problem.contains("a net can have at most"));
    }

    @Test
    void aCheckFindsWhatIsWrongWithALaterOneOfLikeSubnets() throws InterruptedException {
        String net =
                "net N; place n: int; module M { param int k = 0; port p: int; place own: int; }\nsubnet a: M { p = n; }\nsubnet b: M { p = n; k = true; }\nsubnet c: M { p = n; } invariant i = c.own.nope();";
        assertThat(NetCompiler.check(new NetFile(Path.of("n.jeton"), net))
                        .report()
                        .text())
                .contains("n.jeton:3:26: error: incompatible", "n.jeton:4:43: error: unknown method 'nope'");
    }
}
