package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.geometry.Point;
import org.jeton.ui.Ui;
import org.jeton.ui.canvas.ToolPalette;
import org.jeton.ui.editor.NetEditor;
import org.jeton.ui.editor.Nets;
import org.jeton.ui.execution.RunConsole;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** One open net for each test, the user's ways of working on it, and the check that the log has no errors. */
@ExtendWith(RunningIde.class)
abstract class WorkbenchCase {
    static final String COUNTER = """
            net Counter;

            // Kept.
            place from: int = [0];
            place to: int;
            place spare: int;

            transition step {
                in from: n;
                out to: n + 1;
            }

            layout {
                place from at 100, 100;
                place to at 500, 100;
                place spare at 500, 300;
                transition step at 300, 100;
            }
            """;

    /** A run starts several JVMs and compiles the net. */
    static final Duration LAUNCH = Screen.PATIENCE.multipliedBy(2);

    /** How much of the log earlier tests have answered for. */
    private static int logRead;

    @TempDir
    Path folder;

    Path file;
    NetEditor editor;

    @AfterEach
    void closeAndCheckTheLog() throws IOException {
        Screen.run(() -> {
            Arrays.stream(Ui.shell().getShells())
                    .filter(shell -> !shell.isDisposed() && shell.isVisible())
                    .forEach(Shell::close);
            Ui.page().closeAllEditors(false);
        });
        checkLog();
    }

    static void checkLog() throws IOException {
        var log = Platform.getLogFileLocation().toPath();
        var all = Files.exists(log) ? Files.readString(log) : "";
        var entries = all.substring(logRead);
        logRead = all.length();
        assertFalse(
                Pattern.compile("(?m)^!(SUB)?ENTRY (\\d+ )?\\S+ 4 ")
                        .matcher(entries)
                        .find(),
                entries);
    }

    void open(String text) throws IOException {
        file = Files.writeString(folder.resolve("sample.jeton"), text);
        open();
    }

    void open() {
        editor = Screen.get(() -> Nets.open(file).orElseThrow());
        awaitParse();
        Screen.run(() -> {
            Ui.shell().forceActive();
            editor.setFocus();
        });
        Screen.await(
                "the editor's focus",
                () -> (editor.showsText()
                                ? editor.textPage().viewer().getTextWidget()
                                : editor.canvas().control())
                        .isFocusControl());
    }

    void awaitParse() {
        Screen.await("the parse", () -> editor.document().isCurrent());
    }

    void awaitText(String expected) {
        Screen.await(
                "the text\n" + expected,
                () -> editor.document().text().equals(expected)
                        && editor.document().isCurrent());
    }

    void awaitTextWith(String part) {
        Screen.await(
                "a text with " + part,
                () -> editor.document().text().contains(part)
                        && editor.document().isCurrent());
    }

    Diagram diagram() {
        return Screen.get(() -> editor.canvas().scene().diagram());
    }

    /** Where a point of the diagram is on the screen. */
    org.eclipse.swt.graphics.Point at(int x, int y) {
        return Screen.get(() -> {
            editor.canvas().viewer().flush();
            var inViewer = editor.canvas().scene().toViewer(new Point(x, y));
            return editor.canvas().control().toDisplay(inViewer.x, inViewer.y);
        });
    }

    void select(Id id) {
        var element = diagram().find(id).orElseThrow();
        var point = element instanceof Element.Arc arc
                ? arc.path().at(0.3).point()
                : element.bounds().centre();
        Hands.click(at(point.x(), point.y()));
        Screen.await("the selection of " + id, () -> editor.canvas().selection().equals(List.of(id)));
    }

    void pick(ToolPalette.Entry tool) {
        var item = Screen.get(() -> editor.canvas().palette().item(tool));
        Hands.click(item);
        Screen.await("the tool " + tool, item::getSelection);
    }

    Control field(String key) {
        Screen.await(
                "the row " + key,
                () -> editor.canvasPage().inspector().control(key).isPresent());
        return Screen.get(() -> editor.canvasPage().inspector().control(key).orElseThrow());
    }

    void awaitFocus(String key) {
        Screen.await(
                "the focus in " + key,
                () -> editor.canvasPage()
                        .inspector()
                        .control(key)
                        .filter(Control::isFocusControl)
                        .isPresent());
    }

    /** Types over a field that has the keyboard, or is about to get it, and hands the text to the net. */
    void enter(String key, String text) {
        awaitFocus(key);
        Hands.press("ctrl+a");
        Hands.type(text);
        Hands.press("ctrl+Return");
        Screen.await(
                "the return to the canvas",
                () -> editor.canvas().control().isFocusControl()
                        && editor.document().isCurrent());
    }

    void fill(String key, String text) {
        Hands.click(field(key));
        enter(key, text);
    }

    void save() {
        Hands.press("ctrl+s");
        Screen.await("the save", () -> !editor.isDirty());
    }

    /** Opens the Run dialog, and picks a back end and the number of ranks. */
    void prepareRun(String backEnd, int ranks) {
        Hands.press("F5");
        var choice = Screen.button(backEnd);
        Screen.find(Spinner.class, Spinner::isFocusControl);
        Hands.press("ctrl+a");
        Hands.type(String.valueOf(ranks));
        Hands.click(choice);
        Screen.await("the back end", choice::getSelection);
    }

    /** Presses Run in its dialog, and waits until the new run's output has a line that starts so. */
    String runUntil(String line) {
        var before = Screen.get(RunConsole::current);
        Hands.click(Screen.button("Run"));
        Screen.await("the run", () -> !RunConsole.current().equals(before));
        return awaitOutput(line);
    }

    String awaitOutput(String line) {
        var wanted = Pattern.compile("(?m)^(" + line + ")| after [\\d.]+ s\\.$");
        Supplier<String> output =
                () -> RunConsole.current().orElseThrow().getDocument().get();
        Screen.await(
                "the output " + line, LAUNCH, () -> wanted.matcher(output.get()).find());
        return Screen.get(output);
    }
}
