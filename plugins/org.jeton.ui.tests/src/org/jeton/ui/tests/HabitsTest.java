package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.jeton.diagram.change.Arrange;
import org.jeton.diagram.model.Id;
import org.jeton.language.model.Span;
import org.jeton.ui.Ui;
import org.jeton.ui.assist.Assistance;
import org.jeton.ui.canvas.ToolPalette;
import org.jeton.ui.configure.ToolSettings;
import org.jeton.ui.help.ManualView;
import org.jeton.ui.workbench.Notices;
import org.junit.jupiter.api.Test;

/** What users of other editors reach for without thinking. */
class HabitsTest extends PlayerCase {
    @Test
    void aCancelledLayoutKeepsTheDrawing() throws IOException {
        open(PlayerCase.RELAY);
        var refusals = new ArrayList<String>();
        Screen.run(() -> {
            var document = editor.document();
            document.catchUp();
            document.submit(new Arrange(), _ -> {}, refusal -> refusals.add(refusal.reason()));
            document.layoutWatch().orElseThrow().cancel();
            document.settle();
        });
        assertEquals(PlayerCase.RELAY, Screen.get(() -> editor.document().text()));
        assertEquals(List.of("The layout was cancelled, so nothing has changed."), refusals);
    }

    @Test
    void theTutorialsListingTypedKeyByKeyIndentsItself() throws IOException {
        var tutorial = Files.readString(Path.of(System.getProperty("jeton.manual"), "tutorial.md"));
        int start = tutorial.indexOf("net Collatz;");
        var listing = tutorial.substring(start, tutorial.indexOf("```", start));
        open("");
        Hands.press("ctrl+e");
        Screen.await(
                "the text", () -> editor.textPage().viewer().getTextWidget().isFocusControl());
        Hands.type(listing.replaceAll("(?m)^ +", ""));
        awaitText(listing);

        Hands.press("ctrl+e");
        var arc = new Id.Arc("lengths", "report", false);
        editInPlace(new Id.Label(arc, Id.Role.INSCRIPTION), "inscription0");
        Hands.type("[bulk] every\n");
        awaitTextWith("in lengths: [bulk] every;");
        editInPlace(new Id.Label(Id.transition("report"), Id.Role.GUARD), "guard0");
        Hands.type("every.si");
        Hands.press("ctrl+space");
        Screen.await(
                "the offer",
                () -> Assistance.focused().filter(Assistance::isOffering).isPresent());
        Themes.shoot("in-place");
        Hands.type("\n > 19\n");
        awaitTextWith("guard every.size() > 19;");
    }

    private void editInPlace(Id.Label label, String key) {
        Screen.run(() -> editor.canvas().reveal(label));
        var at = diagram().find(label).orElseThrow().bounds().centre();
        Hands.doubleClick(at(at.x(), at.y()));
        awaitFocus(key);
        var field = field(key);
        assertEquals(
                editor.canvas().control(), Screen.get(() -> field.getParent().getParent()));
    }

    @Test
    void commentsFoldsAndHintsInTheText() throws IOException {
        open(COUNTER);
        int at = COUNTER.indexOf("in from");
        Screen.run(() -> editor.reveal(new Span(at, COUNTER.indexOf("out to") + 1)));
        var widget = editor.textPage().viewer().getTextWidget();
        Screen.await("the text", widget::isFocusControl);
        Hands.press("ctrl+slash");
        awaitTextWith("    // in from: n;\n    // out to: n + 1;\n");
        Hands.press("ctrl+slash");
        awaitText(COUNTER);

        Screen.run(() -> editor.textPage().viewer().doOperation(ProjectionViewer.COLLAPSE_ALL));
        assertFalse(Screen.get(widget::getText).contains("n + 1"));
        Screen.shoot("folded");
        int sum = COUNTER.indexOf("n + 1");
        Screen.run(() -> editor.reveal(new Span(sum, sum + 5)));
        Hands.type("Math.floorMod(n, ");
        Screen.await(
                "the hint",
                () -> Stream.of(Ui.shell().getShells())
                        .flatMap(shell -> Stream.of(shell.getChildren()))
                        .anyMatch(control ->
                                control instanceof Label hint && hint.getText().contains("int floorMod(int, int)")));
        Screen.shoot("parameters");
        Hands.type("2)");
        awaitTextWith("out to: Math.floorMod(n, 2);");
    }

    @Test
    void notesFindsAndDimsOnTheCanvas() throws IOException {
        open(COUNTER);
        select(Id.place("from"));
        fill("note", "Starts at zero, and is never filled again");
        awaitTextWith("place from at 100, 100 note \"Starts at");
        select(Id.place("to"));
        Hands.press("ctrl+f");
        Screen.find(Text.class, Text::isFocusControl);
        Hands.type("ZERO");
        Screen.await("the match", () -> editor.canvas().selection().equals(List.of(Id.place("from"))));
        Hands.press("ctrl+d");
        Screen.await("the dimming", () -> isDimmed(Id.place("to")) && !isDimmed(Id.transition("step")));
        Themes.shoot("dimmed");
        Hands.press("Escape");
        Screen.await("the canvas", editor.canvas().control()::isFocusControl);
        Hands.press("Escape");
        Screen.await("all in sight", () -> !isDimmed(Id.place("to")));
    }

    private boolean isDimmed(Id id) {
        return editor.canvas().scene().appearance(id, false).orElseThrow().dimmed();
    }

    @Test
    void refusedCodeStaysInSight() throws IOException {
        open(COUNTER);
        select(Id.transition("step"));
        Hands.click(field("code0"));
        awaitFocus("code0");
        Hands.type("if (n > 0) {");
        select(Id.place("spare"));
        Screen.await(
                "the notice",
                () -> editor.notices().text(Notices.Topic.DRAFT).orElse("").contains("if (n > 0) {"));
        Themes.shoot("refused");
        Hands.click(Screen.button("Correct it"));
        awaitFocus("code0");
        Hands.press("End");
        Hands.type(" }");
        Hands.press("ctrl+Return");
        awaitTextWith("if (n > 0) { }");
    }

    @Test
    void escapeCallsEveryGestureOffWithoutAnError() throws IOException {
        open(COUNTER);
        for (var tool : ToolPalette.Entry.values()) {
            for (var start : List.of(at(100, 100), at(200, 100), at(200, 250))) {
                pick(tool);
                Hands.hold(start);
                Hands.glide(List.of(at(230, 200), at(260, 240)));
                Hands.press("Escape");
                Hands.glide(List.of(at(270, 250)));
                Hands.letGo();
                Hands.press("Escape");
            }
        }
        select(Id.place("spare"));
        awaitText(COUNTER);
    }

    @Test
    void theManualAndThePreferencesOpen() throws IOException {
        open(COUNTER);
        Hands.press("F1");
        Screen.await(
                "the page",
                () -> Ui.page().getActivePart() instanceof ManualView view
                        && view.text().contains("Add an arc"));
        Themes.shoot("manual");
        Screen.run(() -> Ui.page().hideView(Ui.page().findView(ManualView.ID)));

        Menus.pick("File > Preferences…");
        Screen.find(Text.class, text -> text.getText().matches("(?s).*MPJ Express +found.*"));
        var mpj = Screen.get(() -> (Text) Stream.of(
                        Screen.find(Label.class, label -> label.getText().contains("Express"))
                                .getParent()
                                .getChildren())
                .filter(Text.class::isInstance)
                .toList()
                .get(1));
        Screen.run(() -> mpj.setText(folder.toString()));
        try {
            Hands.click(Screen.button("Apply"));
            Screen.find(Text.class, text -> text.getText().matches("(?s).*MPJ Express +missing.*"));
            Themes.shoot("preferences");
        } finally {
            InstanceScope.INSTANCE.getNode(ToolSettings.NODE).remove(ToolSettings.MPJ);
        }
    }
}
