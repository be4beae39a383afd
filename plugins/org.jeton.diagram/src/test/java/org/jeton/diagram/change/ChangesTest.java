package org.jeton.diagram.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.jeton.diagram.Nets.COUNTER;
import static org.jeton.diagram.Nets.after;

import java.util.List;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.model.ArcKeyword;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.junit.jupiter.api.Test;

class ChangesTest {
    private static final Id.Arc INPUT = new Id.Arc("from", "step", false);
    private static final Id.Arc OUTPUT = new Id.Arc("to", "step", true);

    @Test
    void drawsANetFromNothing() {
        assertThat(after(
                        "",
                        AddNode.place(new Point(100, 100)),
                        AddNode.after(Id.place("p1"), new Point(300, 100)),
                        AddNode.after(Id.transition("t1"), new Point(500, 100)),
                        new SetLine("t1", SetLine.Kind.QUIT, 0, ""),
                        new SetLine("t1", SetLine.Kind.CODE, 0, "if (x > 0) {\n    x++;\n}"),
                        new SetLine("t1", SetLine.Kind.GUARD, 0, "x < N"),
                        new SetLine("t1", SetLine.Kind.PRIORITY, 0, "2"),
                        new SetPlacePart("p1", SetPlacePart.Part.TOKENS, "[1]"),
                        new SetPlacePart("p1", SetPlacePart.Part.RANKS, "all"),
                        new SetPlacePart("p1", SetPlacePart.Part.KEY, "token % 2"),
                        new SetStatement(SetStatement.Kind.PARAMETER, 0, "int N = 3"),
                        new SetTitle(Id.place("p2"), "The \"end\""),
                        new SetTraced("t1", true)))
                .isEqualTo("""
                        net Fresh;

                        param int N = 3;

                        place p1: int key(token % 2) = [1] @ all;
                        place p2 "The \\"end\\"": int;

                        transition t1 {
                            priority 2;
                            in p1: x;
                            guard x < N;
                            code {
                                if (x > 0) {
                                    x++;
                                }
                            }
                            out p2: x;
                            quit;
                        }

                        trace t1;

                        layout {
                            place p1 at 100, 100;
                            transition t1 at 300, 100;
                            place p2 at 500, 100;
                        }
                        """);
    }

    @Test
    void movingANodeChangesOneLine() {
        assertThat(after(COUNTER, Move.by(List.of(Id.place("from")), new Point(-120, 5))))
                .isEqualTo(COUNTER.replace("from at 100, 100", "from at -20, 105"));
    }

    @Test
    void theFirstMoveLeavesAutomaticallyPlacedNodesWhereTheyAre() {
        var text = COUNTER.substring(0, COUNTER.indexOf("layout"));
        var before = NetSnapshot.of(text).diagram();
        var moved = after(text, Move.by(List.of(Id.place("to")), new Point(200, 0)));
        assertThat(moved).startsWith(text);
        assertThat(NetSnapshot.of(moved).diagram().find(Id.transition("step")))
                .isEqualTo(before.find(Id.transition("step")));
    }

    @Test
    void deletingAPlaceTakesAllThatNamesIt() {
        assertThat(after(COUNTER, new Delete(List.of(Id.place("to")))))
                .isEqualTo(COUNTER.replace("place to: int;\n", "")
                        .replace("    out to: n + 1 @ 1;\n", "")
                        .replace("step, to", "step")
                        .replace("    place to at 500, 100;\n", ""));
    }

    @Test
    void deletingTakesDocumentationButNoOtherComment() {
        assertThat(after(COUNTER, new Delete(List.of(Id.place("from")))))
                .doesNotContain("Where it starts", "from")
                .contains("// trailing", "// inside", "// pinned");
    }

    @Test
    void renamingReachesEveryUseAndNothingElse() {
        var text = COUNTER + "invariant small = to.size() < \"to\".length() + Range.to;\n";
        assertThat(after(text, new Rename(Id.place("to"), "sink")))
                .contains("place sink: int", "out sink:", "trace step, sink", "place sink at")
                .contains("sink.size() < \"to\".length() + Range.to");
    }

    @Test
    void refusesWhatWouldBreakTheText() {
        for (var change : List.of(
                new Rename(Id.place("to"), "step"),
                new Rename(Id.place("to"), "two words"),
                new Rename(Id.place("to"), "class"),
                new SetInscription(INPUT, 0, null, "n // note"),
                new SetInscription(INPUT, 0, null, "n; quit"),
                new SetInscription(OUTPUT, 0, null, "f(n"),
                new SetInscription(OUTPUT, 0, null, "n @"),
                new SetLine("step", SetLine.Kind.CODE, 0, "} quit; code {"),
                new SetPlacePart("to", SetPlacePart.Part.TYPE, " "),
                new Delete(List.of(Id.place("gone"))),
                new Paste("just words"))) {
            assertThatThrownBy(() -> after(COUNTER, change), "%s", change).isInstanceOf(Refusal.class);
        }
        assertThatThrownBy(() -> after("net A; place", new Arrange())).hasMessageContaining("syntax errors");
    }

    @Test
    void inputsFollowTheVariablesThatTheyUse() {
        var other = new Id.Arc("to", "step", false);
        assertThat(after(
                        COUNTER,
                        new Connect(other),
                        new SetInscription(INPUT, 0, ArcKeyword.READ, "[filter(n > x)] n")))
                .contains("in to: x;\n    read from: [filter(n > x)] n;");
    }

    @Test
    void placesJoinAndLeaveAreas() {
        var joined = after(COUNTER, new AddArea(new Box(40, 40, 140, 120)));
        assertThat(joined).contains("area area1 @ all {\n    /** Where it starts. */\n    place from: int = [0];\n}");
        var moved = after(joined, Move.by(List.of(Id.area("area1")), new Point(0, 200)));
        assertThat(moved).contains("place from at 100, 300;", "area area1 at 40, 240 size 140, 120;");
        assertThat(after(joined, Move.by(List.of(Id.place("from")), new Point(0, 200))))
                .contains("area area1 @ all {\n}");
        assertThat(after(joined, new Delete(List.of(Id.area("area1")))))
                .doesNotContain("area1")
                .contains("\nplace from: int = [0];");
    }

    @Test
    void reconnectingKeepsTheInscription() {
        assertThat(after(COUNTER, new Reconnect(OUTPUT, new Id.Arc("from", "step", true))))
                .isEqualTo(COUNTER.replace("out to:", "out from:"));
        assertThat(after(
                        COUNTER, AddNode.transition(Point.ORIGIN), new Reconnect(OUTPUT, new Id.Arc("to", "t1", true))))
                .contains("in from: n;\n}", "transition t1 {\n    out to: n + 1 @ 1;\n}");
    }

    @Test
    void pastingRenamesAndDropsArcsToWhatWasNotCopied() {
        var clip = Clip.of(EditableNet.of(NetSnapshot.of(COUNTER)), List.of(Id.place("from"), Id.transition("step")));
        assertThat(after(COUNTER, new Paste(clip)))
                .contains("/** Where it starts. */\nplace from1: int = [0];")
                .contains("transition step1 {\n    // inside\n    in from1: n;\n}", "transition step1 at 330, 130;");
    }

    @Test
    void alignsAndDistributes() {
        var nodes = List.of(Id.place("from"), Id.transition("step"), Id.place("to"));
        assertThat(after(
                        COUNTER,
                        Move.by(List.of(Id.transition("step")), new Point(33, 70)),
                        new Align(nodes, Align.Way.ROW),
                        new Align(nodes, Align.Way.EVENLY_ACROSS)))
                .isEqualTo(COUNTER);
    }
}
