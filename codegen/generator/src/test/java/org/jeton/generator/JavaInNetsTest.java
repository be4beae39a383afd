package org.jeton.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever Java and names a user writes, the generated class keeps their meaning. */
class JavaInNetsTest {
    private static List<String> output(String net, String... options) {
        Nets.Result result = Nets.run(net, options);
        assertThat(result.exit()).as(result.err()).isZero();
        return result.lines();
    }

    @Test
    void usersNamesDoNotClashWithGeneratedOnes() {
        assertThat(output("""
                net Names;
                java {
                    record Place(int slot) {}
                    record Output(Place place) {}
                    enum Fifo { ONE }
                    class Tokens { int twice(int x) { return 2 * x; } }
                    record NamesNet(String Codec) {}
                    int run(int x) { return x + 1; }
                    int finish(int x) { return x + 2; }
                    final int inPlace = 100;
                }
                place in: Output = [new Output(new Place(3))];
                place class: int = [7];
                place size: Output;
                place net: NamesNet;
                transition int {
                    in in: take;
                    in class: size;
                    test class: size == 1;
                    code { int holds = new Tokens().twice(size); int outbox = run(finish(holds)) + inPlace; }
                    out size: take @ 1;
                    out net: new NamesNet("" + outbox + Fifo.ONE) @ 1;
                }
                transition quit { in size: places; in net: firings; code { System.out.println(places + " " + firings); } quit; }
                """, "-n", "2")).containsExactly("Output[place=Place[slot=3]] NamesNet[Codec=117ONE]");
    }

    @Test
    void typesMayBeNamedLikeRuntimeClassesThatHaveNestedOnes() {
        assertThat(output("""
                net Nested;
                java { record Share(double part) {} record Tokens(int count) {} }
                place parts: double = { tokens.add(0.5); };
                place shares: Share;
                transition deal { in parts: part; out shares: [bcast(0)] new Share(part); }
                transition show { in shares: share; code { System.out.println(share + " " + new Tokens(1)); } quit; }
                """)).containsExactly("Share[part=0.5] Tokens[count=1]");
    }

    @Test
    void methodsMayBeNamedLikeThoseOfObject() {
        assertThat(output("""
                net Helpers;
                java {
                    record Row(int[] cells) {}
                    static String toString(Row row) { return Arrays.toString(row.cells()); }
                    static <T extends Comparable<T>> boolean equals(T a, T b) { return a.compareTo(b) == 0; }
                    static Row clone(int... cells) { return new Row(cells.clone()); }
                    void wait(String why) throws java.io.IOException { System.out.println(why); }
                }
                place rows: Row = [clone(1, 2)];
                transition t { in rows: row; guard equals("a", "a"); code { wait(toString(row)); } quit; }
                trace t { text = toString(row); }
                """)).containsExactly("[1, 2]");
    }

    @Test
    void emptyCollectionsNeedNoTypeArgument() {
        assertThat(output("""
                net Empty;
                place whole: int = List.of();
                place real: double = range(1, 3);
                transition none {
                    in real: 1;
                    out whole: [bulk] new ArrayList<>();
                    out real: [bulk] java.util.stream.Stream.empty();
                    out real: [bulk] java.util.stream.IntStream.empty();
                }
                transition show {
                    in real: 2;
                    in whole: [bulk] ints;
                    in real: [bulk] doubles;
                    code { System.out.println(ints + " " + doubles); }
                    quit;
                }
                """)).containsExactly("[] []");
    }

    @Test
    void textStaysText() {
        assertThat(output("""
                /** Ends a comment early? *\\/ \\u000a $L */
                net Text "a $T title */";
                param String WORD = "$N \\" ; @ }";
                place a: String = ["$S", "/* \\uE000 */"];
                transition t {
                    in a: [bulk] all; // $L
                    code {
                        var block = \"""
                            one; {
                              two $$\""";
                        for (int i = 0; i < 1; i++) { System.out.println(block); } // the end
                        System.out.println(WORD + all.getFirst() + all.get(1).length() + ';');
                    }
                    quit;
                }
                """)).containsExactly("one; {", "  two $$", "$N \" ; @ }$S7;");
    }

    @Test
    void allOfJavaWorks() {
        assertThat(output("""
                net Modern;
                import static java.lang.Math.max;
                import java.util.stream.*;
                import java.util.function.IntBinaryOperator;
                java {
                    sealed interface Shape {}
                    record Circle(double r) implements Shape {}
                    record Box<T>(T content) implements Shape {}
                    static final Map<String, Integer> TABLE = new HashMap<>();
                    { TABLE.put("k", 4); }
                }
                place shapes: Shape = Stream.of(new Circle(2), new Box<>("x"));
                place maps: Map<String, List<Integer>> = [new HashMap<String, List<Integer>>(), Map.of()];
                place longs: long = { tokens.add(1); tokens.add(2L); };
                place bytes: byte = [1, 2];
                place doubles: double = IntStream.range(0, 2);
                place operators: IntBinaryOperator = [(a, b) -> max(a, b)];
                transition t {
                    in shapes: shape;
                    guard !(shape instanceof Circle c) || c.r() > 0;
                    guard !(shape instanceof Box<?> c) || c.content() != null;
                    in maps: new HashMap<String, List<Integer>>();
                    in longs: n; in bytes: b; in doubles: d; read operators: op;
                    code {
                        java.io.Reader.nullReader().close();
                        Runnable early = () -> { return; };
                        System.out.println(switch (shape) {
                            case Circle(double r) when r > 1 -> "circle";
                            case Circle _, Box<?> _ -> "other";
                        } + " " + n + " " + b + " " + d + " " + op.applyAsInt(1, TABLE.get("k")));
                    }
                }
                quit when idle;
                """)).containsExactly("circle 1 1 0.0 4", "other 2 2 1.0 4");
    }

    @Test
    void defaultsSeeOtherParametersAndConstants() {
        String net = """
                net Defaults;
                param long AREA = (long) SIDE * SIDE;
                param int SIDE = 3;
                param int COUNT = NAMES.size();
                param boolean LOUD = false;
                java { static final List<String> NAMES = Collections.nCopies(SIDE, "x"); }
                transition t { guard true; code { System.out.println(AREA + " " + COUNT + " " + LOUD); } quit; }
                """;
        assertThat(output(net)).containsExactly("9 3 false");
        assertThat(output(net, "-pSIDE=1_0", "--param=LOUD=true")).containsExactly("100 10 true");
        assertThat(Nets.run(net, "-p", "SIDE=x", "-p", "SIZE=1").err())
                .contains("SIDE must be a whole number", "no parameter SIZE");
    }

    @Test
    void equalityIsDeep() {
        assertThat(output("""
                net Equal;
                java { record Row(int id, double[] cells) {} }
                place rows: Row key(token.cells()) = [new Row(1, new double[] {Double.NaN}), new Row(2, new double[] {0.0})];
                place zeros: double = [-0.0];
                place ids: long key(token) = [5];
                transition zero { priority 3; in zeros: 0; code { System.out.println("0.0 is not -0.0"); } }
                transition byKey { priority 2; read ids: [key(5)] _; in rows: [key(new double[] {0})] row; code { System.out.println(row.id()); } }
                transition byValue { in rows: new Row(1, new double[] {Double.NaN}); in zeros: -0.0; code { System.out.println("equal"); } }
                quit when idle;
                """)).containsExactly("2", "equal");
    }

    @Test
    void aFailurePointsAtItsStatement() {
        Nets.Result result = Nets.run("""
                net Fails;
                java {
                    static int divide(int x) { return 1 / x; }
                }
                place a: int = [0] @ 1;
                transition t { in a: x; code { int y = 1; y += divide(x); } }
                """, "-n", "2");
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err())
                .startsWith("test.jeton:3:5: error: rank 1, transition t: java.lang.ArithmeticException: / by zero")
                .contains("(test.jeton:6:43)")
                .doesNotContain(".java:");
    }

    @Test
    void aPrintedStackTracePointsIntoTheNet() {
        Nets.Result result = Nets.run(
                "net N;\ntransition t {\n    guard true;\n    code { new Error().printStackTrace(); }\n    quit;\n}\n");
        assertThat(result.err()).contains("(test.jeton:4:12)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            code { throw new IllegalStateException("always"); } out b: "x"; | always
            out b: null; | a token is null
            out b: [bulk] Arrays.asList("x", null) @ 1; | a token is null
            out b: "x" @ [0, -1]; | there is no rank -1
            out b: [scatter(0)] List.of("x"); | one element for each of the 2 ranks
            """)
    void aBrokenRuleNamesItsLine(String lines, String message) {
        Nets.Result result = Nets.run(
                "net N;\nplace a: int = [1] @ all;\nplace b: String;\ntransition t { in a: _;\n" + lines + "\n}\n",
                "-n",
                "2");
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err()).startsWith("test.jeton:5:").contains(message);
    }

    @Test
    void aLargeNetFitsJavasLimits() {
        int count = 2000;
        StringBuilder net = new StringBuilder("net Large;\nplace p0: int = [0];\n");
        for (int i = 0; i < count; i++) {
            net.append("place p%2$d: int;\ntransition t%1$d { in p%1$d: x; out p%2$d: x + 1; }\n".formatted(i, i + 1));
        }
        net.append("transition end { in p%d: x; code { System.out.println(x); } quit; }\n".formatted(count));
        assertThat(output(net.toString())).containsExactly("2000");
    }
}
