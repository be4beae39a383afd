package org.jeton.diagram.layout;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.Nets;
import org.jeton.diagram.change.Arrange;
import org.jeton.diagram.change.Move;
import org.jeton.diagram.change.Rename;
import org.jeton.diagram.change.SetNote;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.jeton.language.NetFormatter;
import org.junit.jupiter.api.Test;

class DiagramBuilderTest {
    @Test
    void drawsOneArcForEachPlaceTransitionAndDirection() {
        var diagram = NetSnapshot.of("""
                net A;
                place p: int;
                transition t { in p: a; test p: size > 1; out p: a; out p: [bulk] range(0, a) @ others; out nowhere: a; }
                """).diagram();
        var input = new Id.Arc("p", "t", false);
        assertThat(diagram.all(Element.Arc.class)).extracting(Element.Arc::id).containsExactly(input, input.opposite());
        assertThat(diagram.all(Element.Arc.class))
                .extracting(Element.Arc::sends)
                .containsExactly(false, true);
        assertThat(diagram.all(Element.Label.class))
                .extracting(Element.Label::lines)
                .contains(List.of("a", "test size > 1"), List.of("a", "[bulk] range(0, a) @ others"));
    }

    @Test
    void writtenPositionsAreCentresAndArcsEndOnOutlines() {
        var diagram = NetSnapshot.of(Nets.COUNTER).diagram();
        assertThat(diagram.find(Id.place("from")).orElseThrow().bounds()).isEqualTo(new Box(78, 78, 44, 44));
        assertThat(diagram.all(Element.Arc.class).getFirst().path().points())
                .containsExactly(new Point(122, 100), new Point(245, 100));
    }

    @Test
    void nodesWithoutAnEntryCoverNothing() {
        var diagram = NetSnapshot.of(Nets.COUNTER.replace(
                        "place to: int;", "place to: int; area r @ all { place a: int; place b: int; }"))
                .diagram();
        assertThat(Nets.overlaps(diagram)).isEmpty();
        assertThat(diagram.layout().shapes().get(Id.place("to")).at()).isEqualTo(new Point(500, 100));
        var area = diagram.all(Element.Area.class).getFirst();
        assertThat(diagram.all(Element.Place.class))
                .filteredOn(place -> area.bounds().contains(place.bounds().centre()))
                .extracting(Element.Place::id)
                .isEqualTo(area.places());
    }

    @Test
    void anAreasCaptionMakesWayForArcs() {
        var diagram = NetSnapshot.of("""
                net A;
                area everyone @ all { place p: int; }
                transition t { out p: 1; }
                layout { area everyone at 0, 200 size 320, 120; place p at 50, 260; transition t at 50, 50; }
                """).diagram();
        var caption = diagram.find(new Id.Label(Id.area("everyone"), Id.Role.RANKS))
                .orElseThrow()
                .bounds();
        assertThat(caption.x()).isGreaterThan(50);
        assertThat(caption.right()).isLessThan(320);
    }

    @Test
    void aTextWithSyntaxErrorsHasNoDiagramButABlankOneIsANewNet() {
        assertThat(NetSnapshot.of("net A; place p: int; transition {").parses()).isFalse();
        assertThat(NetSnapshot.of(" \n").parses()).isTrue();
    }

    @Test
    void aNoteIsDrawnAndStaysWithItsShape() {
        var note = "Counts \"up\" \\ and never down, which takes a second line";
        var text = Nets.after(
                Nets.COUNTER.replace("place to: int;", "place to: int; place note: int;"),
                new SetNote(Id.transition("step"), note),
                Move.by(List.of(Id.transition("step")), new Point(0, 40)),
                new Arrange(),
                new Rename(Id.transition("step"), "count"));
        var label = new Id.Label(Id.transition("count"), Id.Role.NOTE);
        var drawn = (Element.Label) NetSnapshot.of(text).diagram().find(label).orElseThrow();
        assertThat(String.join(" ", drawn.lines())).isEqualTo(note);
        assertThat(NetFormatter.format(text)).contains(" note \"Counts ");
        assertThat(Nets.after(text, new SetNote(Id.transition("count"), ""))).doesNotContain("note \"");
    }
}
