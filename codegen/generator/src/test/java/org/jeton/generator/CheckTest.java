package org.jeton.generator;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Errors are at the user's text, in the user's terms, and all there at once. */
class CheckTest {
    @Test
    void reportsErrorsOfEveryKindTogether() throws Exception {
        assertThat(Nets.problems("""
                net N;
                java { record Job(int from, Thread owner) {} }
                place jobs: Job;
                place sums: int;
                transition a { in jbos: job; out sums: job.from(); }
                transition b { in sums: value; out sums: vaule; }
                transition c { in jobs: job; out sums: job.form(); }
                transition d { in sums: x; code { int y = ; } }
                transition e { in jobs: job; out jobs: job @ 1; }
                transition f { in sums: x; guard x; }
                """))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("5:19: error:").contains("jbos", "'jobs'"),
                        line -> assertThat(line)
                                .isEqualTo("6:42: error: unknown variable 'vaule'. Did you mean 'value'?"),
                        line -> assertThat(line)
                                .isEqualTo("7:43: error: unknown method 'form' in Job. Did you mean 'from'?"),
                        line -> assertThat(line).isEqualTo("8:43: error: illegal start of expression"),
                        line -> assertThat(line)
                                .isEqualTo(
                                        "9:30: error: the tokens of 'jobs' cannot travel: Thread, in Job.owner, is not a record, an enum or Serializable."),
                        line -> assertThat(line)
                                .isEqualTo("10:34: error: incompatible types: int cannot be converted to boolean"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            place b: Strng; transition t { in b: x; out b: x; } | Strng; | unknown type 'Strng'. Did you mean 'String'?
            transition t { in a: x; code { if (x > 0) return; } } | return | code cannot return
            transition t { in a: x; out a: [bulk] x; } | x; } | expected an array, Iterable or stream
            transition t { in a: x; out a: x @ "one"; } | "one" | expected ranks
            transition t { in a: x; out a: a; } | a; } | 'a' is a place, not a variable
            transition t { guard y > 0; in a: y; } | y > 0 | unknown variable 'y'
            transition t { in a: x; out a: [gather] x @ 0; } | a: [gather] | gather gives a List
            transition t { in a: x; out a: [reduce(Math::max)] x @ [0, 1]; } | [0, 1] | reduce has exactly one root
            transition t { in a: x; out a: x +; } | ; } | illegal start of expression
            transition t { in a: x; out a: x, x; } | x; }$ | expected one expression
            transition t { in a: x; code { int y; } out a: y; } | y; }$ | might not have been initialized
            java { static int f() { return ctx.rank(); } } | ctx | ctx is not visible here
            java { final int limit = 1; } transition t { in a: limit; } | limit; | is a field of the java block
            java { int f() { return 1 } } | ` } }` | ';' expected
            transition t { in a: int x; } | x; | write only the name: x
            transition t { in a: X; } | X; | Only a name that starts with a lower-case letter binds
            place b: int = {1, 2}; | 1, 2 | list tokens as [a, b]
            place b: int = IntStream.of(1); | IntStream | Did you mean to import java.util.stream.IntStream?
            place b: BigInteger; | BigInteger | Did you mean to import java.math.BigInteger?
            import no.such.Thing; | .Thing | package no.such does not exist
            param int P = Q; param int Q = P; | P = Q | depends on itself
            param int P = 1.5; | 1.5 | possible lossy conversion
            place b: int = [1, "two"]; | "two" | String cannot be converted to int
            place b: List<String> = [List.of(), 3]; | 3] | int cannot be converted to List<String>
            place b: int[] order(token); | token | cannot be converted to Comparable
            transition t { in a: x; } trace t { task = new int[x]; } | new int | expected a number, boolean or string
            transition t { in a: x; } trace t { end task = y; } | y; | unknown variable 'y'
            transition t { in a: x; } cost t = "slow"; | "slow" | String cannot be converted to double
            invariant few = a.size(); | (); | int cannot be converted to boolean
            preview a { g.drawLine(0, 0, width, heigth); } | heigth | unknown variable 'heigth'
            sources "nowhere"; | "nowhere" | there is no folder nowhere
            """)
    void pointsAtTheCause(String statements, String cause, String message) throws Exception {
        int column = cause.endsWith("$") ? statements.lastIndexOf(cause.replace("$", "")) : statements.indexOf(cause);
        assertThat(Nets.problems("net N;\nplace a: int;\n" + statements + "\n"))
                .singleElement()
                .asString()
                .startsWith("3:" + (column + 1) + ": error: ")
                .contains(message);
    }

    @Test
    void saysWhenAVariableHidesTheRuntimesPackage() throws Exception {
        assertThat(Nets.problems("""
                net N;
                java { record Attempt(int number) {} }
                place a: int;
                transition t { in a: org; }
                """))
                .isNotEmpty()
                .allMatch(line -> line.startsWith("4:") && line.contains("a variable named 'org' hides"));
    }

    @Test
    void warnsOfSharedState() throws Exception {
        assertThat(Nets.problems("""
                net N;
                java { static int count; record Point(int x, String name) {} }
                place rows: int[];
                place points: Point;
                transition twice { in rows: row; out rows: row; out rows: row; }
                transition copied { inout rows: row; out rows: [copy] row; }
                transition immutable { in points: p; out points: p; out points: p; }
                transition addressed { inout rows: row; out rows: row @ ctx.rank(); }
                transition listed { in rows: row; out rows: row @ [ctx.rank(), ctx.rank()]; }
                transition widened { in points: p; out things: p; out things: p; }
                transition either { in rows: row; out rows: [if(row[0] > 0)] row; out rows: [if(row[0] <= 0)] row; }
                place things: Object;
                """))
                .satisfiesExactly(line -> assertThat(line).startsWith("5:59: warning: 'row' feeds two local outputs"));
    }

    @Test
    void runsWhatIsOnlyPointless() {
        Nets.Result result = Nets.run("""
                net N;
                place a: int = [1, 2, 3] @ all;
                place sums: int @ others;
                place shared: int;
                transition t {
                    in a: [bySource] first;
                    in a: [bulk, search] rest;
                    out sums: [reduce(Integer::sum)] first + rest.size() @ [1];
                    out shared: [bcast(0)] 7 @ all;
                    barrier; barrier; serial; serial;
                }
                transition u {
                    in sums: sum;
                    in shared: seven;
                    code { System.out.println(ctx.rank() + " " + sum + " " + seven); }
                    quit if sum == 0;
                    quit if sum == 6;
                }
                """, "-n", "2");
        assertThat(result.lines()).containsExactly("1 6 7");
        assertThat(result.exit()).isZero();
    }

    @Test
    void countsColumnsAlikeInAnyFile() throws Exception {
        String net =
                "net N;\nplace a: int;\ntransition t {\n\tin a: x;\n\tcode {\n\t\tvar s = \"😀\"; int y = z;\n\t}\n}\n";
        assertThat(Nets.problems(net)).singleElement().asString().startsWith("6:24: error:");
        assertThat(Nets.problems("\uFEFF" + net.replace("\n", "\r\n"))).isEqualTo(Nets.problems(net));
    }
}
