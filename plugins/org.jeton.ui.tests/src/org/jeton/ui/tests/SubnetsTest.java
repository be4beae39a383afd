package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.jeton.diagram.model.Id;
import org.jeton.ui.Ui;
import org.jeton.ui.canvas.DiagramCanvas;
import org.jeton.ui.editor.Nets;
import org.junit.jupiter.api.Test;

class SubnetsTest extends PlayerCase {
    private static final String LIBRARY = """
            module Relay<T> {
                port input: T;
                port output: T;
                place there: T;
                transition send { in input: x; out there: x @ 1; }
                transition answer { in there: x; out output: x; }
            }
            """;

    private static final String NET = """
            net Outer;
            use "relay.jeton";
            place from: int = [1, 2];
            place to: int;
            subnet far: Relay<Integer> { input = from; output = to; }
            quit when idle;
            layout { place from at 100, 150; subnet far at 350, 150; place to at 600, 150; }
            """;

    private static void follow(DiagramCanvas canvas, String label) {
        Screen.await(
                "the step " + label,
                () -> canvas.breadcrumb().steps().stream()
                        .anyMatch(step -> step.label().equals(label) && step.action() != null));
        Screen.run(() -> canvas.breadcrumb().steps().stream()
                .filter(step -> step.label().equals(label))
                .findFirst()
                .orElseThrow()
                .action()
                .run());
    }

    @Test
    void entersAnotherFileRenamesAcrossBothAndUndoesThatInOneStep() throws IOException {
        var library = Files.writeString(folder.resolve("relay.jeton"), LIBRARY);
        open(NET);
        var outer = editor;
        Hands.doubleClick(at(350, 150));
        Screen.await(
                "the module",
                () -> Nets.active()
                        .filter(other -> !other.equals(outer)
                                && other.canvas().breadcrumb().steps().size() == 2)
                        .isPresent());
        editor = Screen.get(() -> Nets.active().orElseThrow());
        awaitParse();
        select(Id.place("input"));
        Screen.shoot("subnet-entered");

        fill("name", "source");
        Screen.await(
                "both files",
                () -> outer.document().text().contains("source = from") && !outer.isDirty() && !editor.isDirty());
        assertTrue(Files.readString(library).contains("port source"));
        Hands.press("ctrl+z");
        Screen.await("the undoing", () -> outer.document().text().equals(NET) && !outer.isDirty() && !editor.isDirty());
        assertEquals(LIBRARY, Files.readString(library));

        follow(editor.canvas(), "Outer");
        Screen.await("the way back", () -> Nets.active().orElseThrow().equals(outer));
    }

    @Test
    void extractsInlinesAndAddsFromThePalette() throws IOException {
        open(COUNTER);
        select(Id.transition("step"));
        Menus.pick("Arrange > Extract Module...");
        answer("Adder");
        awaitTextWith("subnet adder: Adder {");
        Screen.await("the box", () -> editor.canvas().selection().equals(List.of(Id.subnet("adder"))));
        Screen.shoot("subnet");
        var extracted = Screen.get(editor.document()::text);
        Menus.pick("Arrange > Inline Subnet");
        Screen.await(
                "the flat net",
                () -> !editor.document().text().contains("Adder")
                        && editor.document().isCurrent());
        Screen.run(editor::setFocus);
        Hands.press("ctrl+z");
        awaitText(extracted);

        Screen.run(() -> Arrays.stream(editor.canvas().palette().modules().getItems())
                .filter(item -> item.getText().equals("Farm"))
                .findFirst()
                .orElseThrow()
                .notifyListeners(SWT.Selection, new Event()));
        Hands.click(at(250, 300));
        awaitTextWith("subnet farm: Farm<Integer, Integer>");
        fill("setting jobs", "spare");
        awaitTextWith("jobs = spare;");
    }

    @Test
    void theSimulatorShowsAClosedBoxAndItsInside() throws IOException {
        Files.writeString(folder.resolve("relay.jeton"), LIBRARY);
        simulate(NET);
        Hands.rightClick(on(Id.subnet("far")));
        choose("Fire far.send on rank 0");
        awaitStep(2);
        Screen.await(
                "the box's tag",
                () -> playerPage().canvas().overlay().marks().toString().contains("1 packet"));
        Screen.shoot("subnet-closed");

        Hands.doubleClick(on(Id.subnet("far")));
        var packets = new Id.Arc("far.there", "far.send", true);
        Screen.await("the inside", () -> playerPage().canvas().overlay().tags().containsKey(packets));
        step(packets, 3);
        assertEquals(List.of("from@0=[2]", "far.there@1=[1]"), tokens());
        Screen.shoot("subnet-simulated");
        var canvas = Screen.get(() -> playerPage().canvas());
        follow(canvas, "Outer");
        Screen.await(
                "the net", () -> canvas.scene().diagram().find(Id.subnet("far")).isPresent());
    }

    @Test
    void stepsThroughTheJavaOfAModuleInAnotherFile() throws IOException {
        Files.writeString(folder.resolve("relay.jeton"), LIBRARY);
        simulate(NET);
        Hands.doubleClick(on(Id.subnet("far")));
        var send = Id.transition("far.send");
        Screen.await("the inside", () -> playerPage().canvas().overlay().tags().containsKey(send));
        Hands.rightClick(on(send));
        choose("Step into the Java on rank 0");
        Debugging.awaitHalt("transition send");
        assertEquals("relay.jeton", Screen.get(() -> Ui.page().getActiveEditor().getTitle()));
        Debugging.awaitVariables("x=1");
        Hands.press("F8");
        awaitStep(2);
    }
}
