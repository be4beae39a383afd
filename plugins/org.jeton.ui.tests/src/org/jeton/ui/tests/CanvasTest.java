package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.List;
import org.eclipse.gef.AutoexposeHelper;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Label;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.picture.Notation;
import org.jeton.graphics.geometry.Point;
import org.jeton.ui.canvas.ToolPalette;
import org.junit.jupiter.api.Test;

class CanvasTest extends WorkbenchCase {
    private static final Id.Arc OUTPUT = new Id.Arc("to", "step", true);

    @Test
    void aMoveChangesOneLineAndKeepsTheMarkAndTheLineEndings() throws IOException {
        var text = COUNTER.replace("\n", "\r\n");
        open("\uFEFF" + text);
        Hands.drag(at(500, 300), at(303, 248));
        var moved = text.replace("spare at 500, 300", "spare at 300, 250");
        awaitText(moved);
        save();
        assertEquals("\uFEFF" + moved, Files.readString(file));
    }

    @Test
    void canvasAndTextShareOneHistory() throws IOException {
        open(COUNTER);
        select(Id.place("to"));
        Hands.press("Delete");
        var deleted = COUNTER.replaceAll("(?m)^.*\\bto\\b.*\n", "");
        awaitText(deleted);
        Hands.press("ctrl+e");
        Hands.press("ctrl+End");
        Hands.type("place typed: int;");
        awaitText(deleted + "place typed: int;");
        assertTrue(diagram().find(Id.place("typed")).isPresent());

        Hands.press("ctrl+e");
        Hands.press("ctrl+z");
        awaitText(deleted);
        Hands.press("ctrl+z");
        awaitText(COUNTER);
        assertTrue(diagram().find(OUTPUT).isPresent());
        assertFalse(Screen.get(editor::isDirty));
        Hands.press("ctrl+shift+z");
        awaitText(deleted);
    }

    @Test
    void bendsReconnectsAndDeletesAnArc() throws IOException {
        open(COUNTER);
        select(OUTPUT);
        Hands.drag(at(416, 100), at(420, 200));
        awaitTextWith("arc step -> to via 420, 200;");
        var tip = ((Element.Arc) diagram().find(OUTPUT).orElseThrow())
                .path()
                .points()
                .getLast();
        Hands.drag(at(tip.x(), tip.y()), at(500, 300));
        awaitText(COUNTER.replace("out to:", "out spare:"));
        Hands.press("Delete");
        awaitText(COUNTER.replace("    out to: n + 1;\n", ""));
    }

    @Test
    void aDoubleClickOnTheMiddleOfAnArcEditsIt() throws IOException {
        open(COUNTER);
        select(OUTPUT);
        Hands.doubleClick(at(416, 100));
        enter("inscription0", "n + 2");
        awaitText(COUNTER.replace("n + 1", "n + 2"));
    }

    @Test
    void copiesAMarqueeSelectionAndDrawsAnArea() throws IOException {
        open(COUNTER);
        Hands.drag(at(30, 30), at(380, 180));
        Screen.await(
                "two nodes",
                () -> editor.canvas().selection().equals(List.of(Id.place("from"), Id.transition("step"))));
        Hands.press("ctrl+c");
        Hands.press("ctrl+v");
        awaitTextWith("transition step1 {\n    in from1: n;\n}");
        Hands.drag(at(330, 140), at(330, 310));
        awaitTextWith("place from1 at 130, 300;\n    transition step1 at 330, 300;");

        pick(ToolPalette.Entry.AREA);
        Hands.drag(at(440, 240), at(600, 370));
        awaitTextWith("area area1 @ all {\n    place spare: int;\n}");
        Hands.drag(at(600, 370), at(700, 400));
        awaitTextWith("area area1 at 440, 240 size 260, 160;");
    }

    @Test
    void aClickSetsAndRemovesATracingLabel() throws IOException {
        open(COUNTER);
        pick(ToolPalette.Entry.TRACE);
        Hands.click(at(500, 100));
        awaitTextWith("trace to;");
        select(Id.place("to"));
        var badge = Notation.traceSpot(
                (Element.Shape) diagram().find(Id.place("to")).orElseThrow());
        Hands.click(at(badge.x(), badge.y()));
        Screen.await("the label's removal", () -> !editor.document().text().contains("trace"));
    }

    @Test
    void aNodeIsPickedThroughAnArcThatCrossesIt() throws IOException {
        var text = COUNTER.replace("spare at 500, 300", "spare at 420, 100");
        open(text);
        Hands.drag(at(420, 100), at(420, 300));
        awaitText(text.replace("spare at 420, 100", "spare at 420, 300"));
    }

    @Test
    void linesUpAndSpacesOutASelection() throws IOException {
        var text = COUNTER.replace("step at 300, 100", "step at 240, 140");
        open(text);
        Hands.drag(at(30, 30), at(560, 200));
        Screen.await("three nodes", () -> editor.canvas().selection().size() == 3);
        Hands.press("alt+a");
        Hands.press("Return");
        awaitText(text.replace("240, 140", "240, 100"));
        Hands.press("alt+a");
        Hands.press("Down");
        Hands.press("Down");
        Hands.press("Return");
        awaitText(COUNTER);
    }

    @Test
    void movesALabelAndDragsAPlaceIntoAnArea() throws IOException {
        open(COUNTER);
        var name = new Id.Label(Id.place("spare"), Id.Role.NAME);
        var label = diagram().find(name).orElseThrow().bounds().centre();
        Hands.drag(at(label.x(), label.y()), at(570, 300));
        awaitTextWith("place spare at 500, 300 label 70, 0;");
        pick(ToolPalette.Entry.AREA);
        Hands.drag(at(100, 240), at(300, 400));
        awaitTextWith("area area1 @ all {");
        Hands.drag(at(500, 300), at(200, 330));
        awaitTextWith("area area1 @ all {\n    place spare: int;\n}");
    }

    @Test
    void aSelectedNodeCanBeDraggedFromAfar() throws IOException {
        open(COUNTER);
        select(Id.transition("step"));
        Screen.run(() -> editor.canvas().zoom().setZoom(0.2));
        Hands.drag(at(300, 100), at(300, 600));
        awaitText(COUNTER.replace("step at 300, 100", "step at 300, 600"));
    }

    @Test
    void aDragToTheEdgeScrollsTheCanvas() throws IOException {
        open(COUNTER.replace("spare at 500, 300", "spare at 500, 3000"));
        Screen.run(() -> {
            editor.canvas().zoom().setZoom(1);
            editor.canvas().centre(new Point(300, 100));
        });
        var before = Screen.get(editor.canvas()::visible);
        Hands.hold(at(300, 100));
        try {
            Hands.glide(List.of(at(300, 200), at(300, before.bottom() - 12), at(300, before.bottom() - 10)));
            Screen.await("the scrolling", () -> editor.canvas().visible().y() > before.y() + 100);
        } finally {
            Hands.letGo();
        }
        Screen.await("the drop", () -> !editor.document().text().contains("step at 300, 100;"));
        assertTrue(diagram().find(Id.transition("step")).orElseThrow().bounds().y() > before.bottom());
    }

    @Test
    void theEdgeScrollsHoweverFastItsStepsFollowEachOther() throws IOException {
        open(COUNTER.replace("spare at 500, 300", "spare at 500, 3000"));
        Screen.run(() -> {
            var canvas = editor.canvas();
            canvas.zoom().setZoom(1);
            canvas.centre(new Point(300, 100));
            var before = canvas.visible();
            var edge =
                    new org.eclipse.draw2d.geometry.Point(300, canvas.control().getClientArea().height - 10);
            var scrolling = (AutoexposeHelper) canvas.viewer().getRootEditPart().getAdapter(AutoexposeHelper.class);
            assertTrue(scrolling.detect(edge));
            var deadline = Instant.now().plus(Screen.PATIENCE);
            while (canvas.visible().y() < before.y() + 300) {
                assertTrue(scrolling.step(edge));
                assertTrue(Instant.now().isBefore(deadline), "The canvas stands still");
            }
        });
    }

    @Test
    void drawsByKeyboardAlone() throws IOException {
        open("");
        Hands.press("n");
        enter("name", "count");
        Hands.press("n");
        enter("name", "step");
        Hands.press("ctrl+shift+Left");
        Hands.press("ctrl+shift+Left");
        Hands.press("c");
        enter("inscription0", "x + 1");
        awaitTextWith("transition step {\n    in count: x;\n    out count: x + 1;\n}");
    }

    @Test
    void typingOnAfterARenameReachesTheRenamedNode() throws IOException {
        open(COUNTER);
        select(Id.place("spare"));
        Hands.press("F2");
        awaitFocus("name");
        Hands.type("extra\tlong\n");
        awaitText(COUNTER.replace("spare: int", "extra: long").replace("spare", "extra"));
        assertEquals(List.of(Id.place("extra")), Screen.get(editor.canvas()::selection));
    }

    @Test
    void textThatTheNetRefusesIsKeptUntilItIsMended() throws IOException {
        open(COUNTER);
        Hands.doubleClick(at(300, 100));
        awaitFocus("code0");
        Hands.type("if (n > 0) { n--;");
        select(Id.place("from"));
        select(Id.transition("step"));
        var code = (StyledText) field("code0");
        Screen.find(Label.class, label -> label.getText().equals("A } is missing."));
        assertEquals("if (n > 0) { n--;", Screen.get(code::getText));
        assertTrue(Screen.get(editor::isDirty));
        Screen.shoot("refused");

        Hands.press("Return");
        awaitFocus("code0");
        Hands.press("End");
        Hands.type(" }");
        save();
        assertEquals(
                COUNTER.replace("    out to", "    code {\n        if (n > 0) { n--; }\n    }\n    out to"),
                Files.readString(file));
    }
}
