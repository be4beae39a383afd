package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.picture.Notation;
import org.jeton.graphics.geometry.Point;
import org.jeton.language.model.Statement;
import org.jeton.ui.canvas.ToolPalette;
import org.jeton.ui.configure.JetonProcess;
import org.junit.jupiter.api.Test;

/** A newcomer's first program: the primes example from an empty file, on the canvas and in the form alone. */
class PrimesTest extends WorkbenchCase {
    @Test
    void drawsThePrimesExampleAndRunsIt() throws IOException {
        var example = NetSnapshot.of(
                Files.readString(Path.of(JetonProcess.command()).resolveSibling("examples/primes/primes.jeton")));
        file = Files.createFile(folder.resolve("primes.jeton"));
        open();
        drawTheNodes();
        drawTheArcsBack();
        fillInTheNet(example);
        assertEquals(meaning(example.diagram()), meaning(diagram()));

        prepareRun("Threads in one JVM", 3);
        var output = runUntil("Finished");
        assertTrue(output.contains("primes below 1000000: 78498\nlargest: 999983\nFinished"), output);
        assertEquals(List.of(), Screen.get(editor.document()::problems));
        assertFalse(Screen.get(editor::showsText));
        select(Id.transition("assign"));
        Screen.shoot("primes-drawn");
    }

    /** Each node is dragged out of the one before it. */
    private void drawTheNodes() {
        pick(ToolPalette.Entry.PLACE);
        Hands.click(at(100, 100));
        enter("name", "next");
        fill("tokens", "[0]");
        dragOn(320, 100, "assign");
        fill("guard0", "from < LIMIT");
        fill("code0", "Job job = Job.startingAt(from);");
        dragOn(570, 100, "jobs");
        fill("type", "Job");
        dragOn(800, 100, "search");
        var badge = Notation.traceSpot(selectedNode());
        Hands.click(at(badge.x(), badge.y()));
        awaitTextWith("trace search;");
        dragOn(800, 400, "results");
        fill("type", "Tally");
        dragOn(590, 400, "add");
        fill("code0", "sum = sum.plus(part);");

        pick(ToolPalette.Entry.PLACE);
        Hands.click(at(370, 400));
        enter("name", "total");
        fill("type", "Tally");
        fill("tokens", "[new Tally(0, 0, 0)]");
        dragOn(150, 400, "report");
        fill("guard0", "sum.searched() >= LIMIT");
        fill("code0", """
                System.out.println("primes below " + LIMIT + ": " + sum.count());
                System.out.println("largest: " + sum.largest());""");
        Hands.click(field("quit"));
        awaitTextWith("quit;");

        inscribe(new Id.Arc("next", "assign", false), "from");
        inscribe(new Id.Arc("jobs", "assign", true), "job @ worker");
        inscribe(new Id.Arc("jobs", "search", false), "job");
        inscribe(new Id.Arc("results", "search", true), "job.search() @ 0");
        inscribe(new Id.Arc("results", "add", false), "part");
        inscribe(new Id.Arc("total", "report", false), "sum");
    }

    private void drawTheArcsBack() {
        select(Id.transition("search"));
        dragOn(570, 250, "free");
        fill("tokens", "range(ctx.size() == 1 ? 0 : 1, ctx.size())");
        inscribe(new Id.Arc("free", "search", true), "ctx.rank() @ 0");
        connect(Id.place("free"), Id.transition("assign"));
        enter("inscription0", "worker");
        connect(Id.transition("assign"), Id.place("next"));
        enter("inscription0", "job.to()");
        connect(Id.place("total"), Id.transition("add"));
        awaitFocus("inscription0");
        Hands.type("sum");
        Hands.press("shift+Tab");
        awaitTextWith("in total: sum;\n    code {\n        sum =");
        awaitFocus("keyword0");
        Hands.press("Down");
        awaitTextWith("inout total: sum;");
    }

    private void fillInTheNet(NetSnapshot example) {
        Hands.click(at(100, 250));
        fill("parameter0", "int LIMIT = 1000000");
        fill("parameter1", "int SIZE = 10000");
        fill("import0", "org.jeton.runtime.BadInputException");
        var java = Objects.requireNonNull(example.net())
                .statements(Statement.Java.class)
                .getFirst();
        fill(
                "java0",
                java.members()
                        .value()
                        .lines()
                        .map(String::strip)
                        .filter(line -> !line.isEmpty() && !line.startsWith("/**"))
                        .collect(Collectors.joining("\n")));
    }

    /** Drags the selected node's arrow into empty space, and names the node that appears there. */
    private void dragOn(int x, int y, String name) {
        var box = selectedNode().bounds();
        Hands.drag(at(box.right() + 14, box.centre().y()), at(x, y));
        enter("name", name);
    }

    private void connect(Id.Shape source, Id.Shape target) {
        pick(ToolPalette.Entry.ARC);
        var from = centre(source);
        var to = centre(target);
        Hands.drag(at(from.x(), from.y()), at(to.x(), to.y()));
    }

    private void inscribe(Id.Arc arc, String inscription) {
        var label = centre(new Id.Label(arc, Id.Role.INSCRIPTION));
        Hands.doubleClick(at(label.x(), label.y()));
        enter("inscription0", inscription);
    }

    private Element.Shape selectedNode() {
        return (Element.Shape) diagram()
                .find(Screen.get(editor.canvas()::selection).getFirst())
                .orElseThrow();
    }

    private Point centre(Id id) {
        return diagram().find(id).orElseThrow().bounds().centre();
    }

    /** What a diagram says, wherever its elements lie. */
    private static Map<Id, Object> meaning(Diagram diagram) {
        return diagram.elements().values().stream().collect(Collectors.toMap(Element::id, element -> switch (element) {
            case Element.Place place -> place.traits();
            case Element.Transition transition -> List.of(transition.traits(), transition.detail());
            case Element.Area area -> area.places();
            case Element.Arc arc -> List.of(arc.keyword(), arc.sends());
            case Element.Label label -> label.lines();
        }));
    }
}
