package org.jeton.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jeton.language.Samples.EVERYTHING;
import static org.jeton.language.Samples.cut;
import static org.jeton.language.Samples.sound;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.language.model.Init;
import org.jeton.language.model.LayoutEntry;
import org.jeton.language.model.LayoutEntry.Pair;
import org.jeton.language.model.Line;
import org.jeton.language.model.LineOption;
import org.jeton.language.model.Net;
import org.jeton.language.model.Ranks;
import org.jeton.language.model.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class NetParserTest {
    private final Net net = sound(EVERYTHING);

    @Test
    void readsEveryKindOfStatement() {
        assertThat(net.statements().stream().<Class<?>>map(Statement::getClass).distinct())
                .containsAll(Stream.of(Statement.class.getPermittedSubclasses())
                        .filter(Class::isRecord)
                        .toList())
                .contains(Statement.Place.class, Statement.Transition.class);
        assertThat(net.title().value()).isEqualTo("All of \"it\"");
        assertThat(net.statements(Statement.Import.class).getFirst().target().value())
                .isEqualTo("static java.lang.Math.*");
        assertThat(net.statements(Statement.Invariant.class))
                .extracting(Statement.Invariant::isFinal)
                .containsExactly(false, true);
        assertThat(net.statements(Statement.Trace.class).getFirst().values()).isNull();
        assertThat(net.statements(Statement.Trace.class).getLast().values())
                .extracting(Statement.TracedValue::atEnd)
                .containsExactly(false, true);
    }

    @Test
    void keepsDocumentationWithTheNextElement() {
        assertThat(net.doc()).isEqualTo("Uses every construct.\n\nSecond paragraph.");
        assertThat(net.parameters()).extracting(Statement.Parameter::doc).containsExactly("How many.", "");
        assertThat(net.places())
                .extracting(Statement.Place::doc)
                .containsExactly("The tables.", "", "", "", "Counts steps.");
    }

    @Test
    void readsPlaces() {
        List<Statement.Place> places = net.places();
        assertThat(places)
                .extracting(place -> place.type().value())
                .containsExactly("Map<String, List<int[]>>", "int", "double[][]", "long", "int");
        assertThat(places.getFirst().key().value()).isEqualTo("token.size()");
        assertThat(places.getFirst().order().value()).isEqualTo("-token.size()");
        assertThat(((Init.Listed) places.get(1).init()).items().value()).isEqualTo("1, 2");
        assertThat(((Ranks.Listed) places.get(1).ranks()).items().value()).isEqualTo("0, 1");
        assertThat(places.get(2).init()).isInstanceOf(Init.Block.class);
        assertThat(places.get(2).ranks()).isInstanceOf(Ranks.Others.class);
        assertThat(((Init.Computed) places.get(3).init()).expression().value()).isEqualTo("range(0, COUNT)");
        assertThat(((Ranks.Computed) places.get(3).ranks()).expression().value())
                .isEqualTo("ctx.size() - 1");
    }

    @Test
    void readsLines() {
        Statement.Transition work = net.transitions().getFirst();
        assertThat(work.lines())
                .extracting(line -> line.getClass().getSimpleName())
                .containsExactly(
                        "Priority",
                        "Serial",
                        "Input",
                        "Input",
                        "Input",
                        "Input",
                        "Input",
                        "Test",
                        "Guard",
                        "Code",
                        "Device",
                        "Output",
                        "Quit");
        Line.Output output = work.lines(Line.Output.class).getFirst();
        assertThat(cut(EVERYTHING, output.span())).isEqualTo("out seeds: [bulk, if(x > 1)] new int[] {x, x} @ s;");
        assertThat(output.expression().value()).isEqualTo("new int[] {x, x}");
        assertThat(output.argument(LineOption.Kind.IF).orElseThrow().value()).isEqualTo("x > 1");
        assertThat(net.transitions())
                .extracting(Statement.Transition::isCollective)
                .containsExactly(false, true);
    }

    @Test
    void readsTheLayout() {
        List<LayoutEntry> entries =
                net.statements(Statement.Layout.class).getFirst().entries();
        var shape = (LayoutEntry.Shape) entries.getFirst();
        assertThat(shape.at()).isEqualTo(new Pair(-10, 20));
        assertThat(shape.size()).isNull();
        assertThat(shape.label()).isEqualTo(new Pair(3, -4));
        assertThat(((LayoutEntry.Route) entries.getLast()).bends()).containsExactly(new Pair(90, 0), new Pair(110, 0));
    }

    @Test
    void onlyANewLowerCaseNameBinds() {
        Net patterns = sound("""
                net N; param int low = 1; place p: int;
                transition t {
                    in p: [source(s)] x; in p: é;
                    in p: x; in p: s; in p: low; in p: Big; in p: (y); in p: true; in p: _; in p: x + 1; in p: $z;
                }""");
        assertThat(patterns.transitions().getFirst().lines(Line.Input.class))
                .filteredOn(Line.Input::binds)
                .extracting(input -> input.pattern().value())
                .containsExactly("x", "é");
    }

    static Stream<String> keywords() {
        return Stream.of(("net import sources library param java opencl place key order area transition quit when idle"
                        + " trace end preview final invariant cost in inout read test out guard priority serial barrier code"
                        + " device if layout at size label arc via all others options")
                .split(" "));
    }

    @ParameterizedTest
    @MethodSource("keywords")
    void noKeywordIsReserved(String word) {
        Net named = sound("""
                net W; area W @ (W) { place W: W.W key(W); }
                transition t { in W: _; out W: W @ (W); quit if
                    W; }
                trace W; trace t { end x = W; } invariant W = W; preview W {}
                layout { place W at 1, 2; arc W -> t; arc t -> W; }""".replace("W", word));
        assertThat(named.places().getFirst().name().value()).isEqualTo(word);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\";@\" + ';' + '\\'' + '\"'",
                "a /* ; @ */ + // ; }\n b",
                "\"\"\"\n ; \" \\\"\"\" }\"\"\"",
                "switch (o) { case A(int x) when x > 0 -> { yield 1; } default -> 2; }",
                "new Object() { @Override public String toString() { return \"\"; } }",
                "(Runnable) () -> { }",
                "List.<int[]>of()",
                "a < b ? c :\n code",
                "(int)\n in",
                "x instanceof\n read r",
                "𝔘 + \\u00e9 + 0x1p-3 + .5e+3f"
            })
    void keepsJavaWhole(String java) {
        Net parsed = sound("net N; place p: int; transition t { in p: _; out p: /* a */ " + java + " /* b */ @ 0; }");
        assertThat(parsed.transitions()
                        .getFirst()
                        .lines(Line.Output.class)
                        .getFirst()
                        .expression()
                        .value())
                .isEqualTo(java);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void offsetsAreIntoTheGivenText(String ending) {
        String text = (char) 0xFEFF + EVERYTHING.replace("    ", "\t").replace("\n", ending);
        Net parsed = sound(text);
        assertThat(cut(text, parsed.span())).startsWith("net Everything").endsWith(";");
        assertThat(parsed.doc()).isEqualTo(net.doc());
        assertThat(parsed.places()).hasSize(5).allSatisfy(place -> {
            assertThat(cut(text, place.span())).startsWith("place ").endsWith(";");
            assertThat(cut(text, place.type().span())).isEqualTo(place.type().value());
        });
    }

    @Test
    void threadsMayParseAtOnce() {
        assertThat(IntStream.range(0, 32)
                        .parallel()
                        .mapToObj(_ -> NetParser.parse(EVERYTHING).net()))
                .containsOnly(net);
    }
}
