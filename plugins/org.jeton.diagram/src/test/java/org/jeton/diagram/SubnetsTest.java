package org.jeton.diagram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import org.jeton.diagram.change.AddNode;
import org.jeton.diagram.change.AddSubnet;
import org.jeton.diagram.change.Connect;
import org.jeton.diagram.change.Delete;
import org.jeton.diagram.change.ExtractModule;
import org.jeton.diagram.change.InlineSubnet;
import org.jeton.diagram.change.Rename;
import org.jeton.diagram.change.RenameNet;
import org.jeton.diagram.change.SetPort;
import org.jeton.diagram.change.SetSetting;
import org.jeton.diagram.edit.AppliedChange;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.state.Overlay;
import org.jeton.diagram.state.VisibleState;
import org.jeton.graphics.geometry.Point;
import org.jeton.language.NetFormatter;
import org.jeton.language.model.Problem;
import org.jeton.resolver.ModuleFiles;
import org.jeton.resolver.Resolution;
import org.jeton.runtime.state.NetState;
import org.junit.jupiter.api.Test;

class SubnetsTest {
    private static final String FLAT = """
            net N;

            group row = ctx.rank() / 2;

            place from: int = [1];
            /** In the middle. */
            place half: int;
            place to: String;

            transition first {
                within row;
                in from: x;
                out half: [allreduce(Integer::sum)] x;
            }

            transition second {
                in half: x;
                out to: "" + x;
            }

            transition last {
                in to: s;
                quit;
            }

            trace second, last;
            cost first = x;
            invariant small = half.size() < 2;
            """;

    private static final String NESTED = """
            net N;
            module Pass<T> {
                param int LIMIT = 3;
                port input: T;
                port output: T;
                place a: T;
                transition take { in input: x; test a: size < LIMIT; out a: x; }
                transition give { in a: x; out output: (T) x @ 1; }
            }
            module Twice {
                port both: int;
                subnet inner: Pass<Integer> { input = both; output = both; }
            }
            place a: int;
            place b: int;
            subnet one: Pass<Integer> { input = a; output = b; LIMIT = 5; }
            subnet two: Twice { both = b; }
            trace one.a, two.inner.give;
            """;

    private static final List<Id.Shape> CHOSEN =
            List.of(Id.transition("first"), Id.transition("second"), Id.place("half"), Id.place("to"));

    private static List<String> errors(String text) {
        return Resolution.of(text, ModuleFiles.NONE).problems().stream()
                .filter(Problem::isError)
                .map(Problem::message)
                .toList();
    }

    private static String inModule(String text, String module, Change change) {
        return AppliedChange.of(NetSnapshot.of(text, ModuleFiles.NONE, module), change, "")
                .snapshot()
                .text();
    }

    @Test
    void aSubnetIsOneBoxWhoseArcsFollowItsPorts() {
        Diagram diagram = NetSnapshot.of(NESTED).diagram();
        assertThat(diagram.all(Element.Arc.class).stream()
                        .map(arc -> arc.id().source().name() + " " + arc.keyword() + " "
                                + arc.id().target().name()))
                .containsExactly("a IN one", "one OUT b", "b INOUT two");
        assertThat(Nets.overlaps(diagram)).isEmpty();
        assertThat(diagram.arcFor("two.inner.give", "b")).contains(new Id.Arc("b", "two", false, true));
    }

    @Test
    void aLevelHasTheNamesThatARunGives() {
        assertThat(NetSnapshot.of(NESTED).inside("two.inner").orElseThrow().all(Element.Shape.class).stream()
                        .map(shape -> shape.id().name()))
                .containsExactly("b", "two.inner.output", "two.inner.a", "two.inner.take", "two.inner.give");
        assertThat(NetSnapshot.of(NESTED).inside("two.none")).isEmpty();
    }

    @Test
    void aClosedBoxShowsWhatGoesOnInside() {
        var state = new NetState(
                1,
                2,
                1,
                List.of(new NetState.Queue("two.inner.a", 0, 3, List.of())),
                List.of(new NetState.Running(1, 0, "two.inner.give", List.of())),
                List.of(),
                List.of(),
                List.of(),
                false);
        var overlay =
                Overlay.of(NetSnapshot.of(NESTED).diagram(), new VisibleState(state, VisibleState.ALL_RANKS), Set.of());
        assertThat(overlay.tags()).containsOnlyKeys(Id.subnet("two"));
        assertThat(overlay.marks().toString()).contains("3 tokens", "runs on 1");
    }

    @Test
    void extractingMakesPortsOfTheSharedPlacesAndInliningTakesItBack() {
        String extracted = Nets.after(FLAT, new ExtractModule(CHOSEN, "Part"));
        assertThat(errors(extracted)).isEmpty();
        assertThat(extracted)
                .contains(
                        "    port from: int;\n    port to: String;\n    group row",
                        "    /** In the middle. */\n    place half: int;",
                        "    cost first = x;",
                        "subnet part: Part {\n    from = from;\n    to = to;\n}",
                        "trace part.second, last;",
                        "part.half.size()");
        assertThat(NetFormatter.format(extracted)).isEqualTo(extracted);

        String inlined = Nets.after(extracted, new InlineSubnet("part"));
        assertThat(errors(inlined)).isEmpty();
        assertThat(inlined.lines().filter(line -> !line.isBlank()).takeWhile(line -> !line.startsWith("layout")))
                .containsExactlyInAnyOrderElementsOf(
                        FLAT.lines().filter(line -> !line.isBlank()).toList());
        assertThat(NetSnapshot.of(inlined).diagram().layout().shapes())
                .isEqualTo(NetSnapshot.of(FLAT).diagram().layout().shapes());
    }

    @Test
    void inliningRenamesWhatClashesAndPutsInTypesAndParameters() {
        String inlined = Nets.after(NESTED, new InlineSubnet("one"));
        assertThat(errors(inlined)).isEmpty();
        assertThat(inlined)
                .contains(
                        "java { static final int LIMIT = 5; }",
                        "place a1: Integer;",
                        "{ in a: x; test a1: size < LIMIT; out a1: x; }",
                        "out b: (Integer) x @ 1;",
                        "trace a1, two.inner.give;",
                        "module Pass<T>");
        assertThatThrownBy(() -> Nets.after(NESTED.replace("LIMIT = 5", "LIMIT = ctx.rank()"), new InlineSubnet("one")))
                .hasMessageContaining("depends on the rank");
    }

    @Test
    void extractingWithinAModulePassesItsTypesAndParametersOn() {
        String extracted = inModule(NESTED, "Pass", new ExtractModule(List.of(Id.transition("take")), "Taker"));
        assertThat(errors(extracted)).isEmpty();
        assertThat(extracted)
                .contains("module Taker<T> {\n    param int LIMIT;", "subnet taker: Taker<T> {", "LIMIT = LIMIT;");
    }

    @Test
    void renamesReachEveryMention() {
        assertThat(inModule(NESTED, "Pass", new Rename(Id.place("input"), "source")))
                .contains("{ source = both;", "{ source = a;", "in source: x")
                .doesNotContain("input");
        assertThat(inModule(NESTED, "Pass", new Rename(Id.place("a"), "kept")))
                .contains("trace one.kept,", "input = a;");
        assertThat(inModule(NESTED, "Pass", new RenameNet("Relay"))).doesNotContain("Pass");
        assertThat(Nets.after(NESTED, new Rename(Id.subnet("two"), "both"), new Rename(Id.place("b"), "c")))
                .contains("both.inner.give", "output = c;", "{ both = c; }");
    }

    @Test
    void aNewSubnetIsBoundByItsArcs() {
        String text = Nets.after(
                "net N;\nplace a: int;\nplace b: int;\n",
                new AddSubnet("Farm", new Point(300, 300)),
                new Connect(new Id.Arc("b", "farm", true, true)),
                new Connect(new Id.Arc("a", "farm", false, true)),
                new SetSetting("farm", "work", "n -> n"));
        assertThat(text)
                .contains(
                        "subnet farm: Farm<Integer, Integer> {\n    results = b;\n    jobs = a;\n    work = n -> n;\n}",
                        "subnet farm at 300, 300;");
        assertThat(errors(text)).isEmpty();
        assertThat(Nets.after(text, new Delete(List.of(Id.place("a"))))).doesNotContain("jobs");
        assertThat(Nets.after(NESTED, new Delete(List.of(Id.subnet("one"))))).contains("trace two.inner.give;");
    }

    @Test
    void aModuleIsDrawnOnLikeANet() {
        String text = inModule(
                inModule("module M {\n}\n", "M", AddNode.place(new Point(50, 60))), "M", new SetPort("p1", true));
        assertThat(text)
                .isEqualTo("module M {\n    port p1: int;\n\n    layout {\n        place p1 at 50, 60;\n    }\n}\n");
    }
}
