package org.jeton.ui.tests;

import static org.jeton.ui.tests.Boards.analyse;
import static org.jeton.ui.tests.Boards.awaitViews;
import static org.jeton.ui.tests.Boards.card;
import static org.jeton.ui.tests.Boards.choose;
import static org.jeton.ui.tests.Boards.focus;
import static org.jeton.ui.tests.Boards.inPlot;
import static org.jeton.ui.tests.Boards.press;
import static org.jeton.ui.tests.Boards.row;
import static org.jeton.ui.tests.Boards.runPanel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.jeton.analysis.board.Board;
import org.jeton.analysis.board.Kind;
import org.jeton.analysis.board.Option;
import org.jeton.analysis.board.Range;
import org.jeton.analysis.board.Relation;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.Subject;
import org.jeton.analysis.board.View;
import org.jeton.charts.Drawing;
import org.jeton.charts.Hit;
import org.jeton.graphics.Mark;
import org.jeton.tracelog.export.Export;
import org.jeton.tracelog.export.ExportChoice;
import org.jeton.tracelog.export.Format;
import org.jeton.tracelog.load.RunOpener;
import org.jeton.tracelog.run.WorkProgress;
import org.jeton.ui.Ui;
import org.jeton.ui.board.AnalysisEditor;
import org.jeton.ui.configure.JetonProcess;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnalysisTest extends WorkbenchCase {
    private static final Selection SEARCH = Selection.of(new Subject(Subject.Type.TRANSITION, "search"));
    private static final String FEW = """
            net Few;
            param int N = 1;
            place jobs: int = range(0, N);
            transition work { in jobs: job; }
            quit when idle;
            """;

    @TempDir
    static Path traces;

    private static Path primes;

    @BeforeAll
    static void runPrimes() throws IOException {
        var net = Files.readString(Path.of(JetonProcess.command()).resolveSibling("examples/primes/primes.jeton"));
        primes = Boards.trace(traces, "primes", net, "-n", "4");
    }

    /** A trace keeps its board while it is unchanged. */
    @BeforeEach
    void renewTheTrace() throws IOException {
        Files.setLastModifiedTime(primes, FileTime.from(Instant.now()));
    }

    @Test
    void aBoardOutlivesItsEditor() {
        analyse(primes);
        Hands.dragAndDrop(row("search"), inPlot(0, 0.5, 0.05));
        awaitViews(views -> views.getFirst().equals(View.of(SEARCH)));
        Screen.run(() -> Ui.page().closeAllEditors(false));
        analyse(primes);

        assertEquals(
                View.of(SEARCH), Screen.get(() -> runPanel().board().views().getFirst()));
    }

    @Test
    void viewsShareTheRangeAndTheSelectionWithTheReplay() {
        analyse(primes);
        var whole = Screen.get(() -> focus().whole());
        Hands.holding("ctrl", () -> Hands.wheelUp(inPlot(0, 0.75, 0.5)));
        var zoomed = awaitRange(range -> range.length() < whole.length());
        assertEquals(0.75, (zoomed.from() + 0.75 * zoomed.length()) / whole.length(), 0.01);
        assertEquals(
                Optional.of(zoomed), Screen.get(() -> card(1).chart().drawing().flatMap(Drawing::range)));
        Hands.drag(inPlot(1, 0.4, 0.3), inPlot(1, 0.6, 0.3));
        var panned = awaitRange(range -> range.from() < zoomed.from());
        assertEquals(0.2, (zoomed.from() - panned.from()) / (double) zoomed.length(), 0.01);
        Hands.press("Right");
        awaitRange(range -> range.from() > panned.from() && range.length() == zoomed.length());
        Hands.press("ctrl+9");
        awaitRange(whole::equals);

        Hands.holding("shift", () -> Hands.drag(inPlot(1, 0.25, 0.1), inPlot(1, 0.5, 0.4)));
        Screen.await(
                "a time", () -> focus().selection().subjects(Subject.Type.TIME).size() == 1);
        Hands.press("z");
        assertEquals(0.25, awaitRange(range -> !range.equals(whole)).length() / (double) whole.length(), 0.01);
        Hands.press("Home");
        Hands.press("Escape");
        Screen.await("no selection", () -> focus().selection().isAll());
        awaitRange(whole::equals);

        var diagnosis = Screen.find(StyledText.class, text -> text.getText().contains("Primes took"));
        var link = Screen.get(() -> diagnosis.getStyleRanges()[0]);
        Hands.click(diagnosis, () -> diagnosis.getTextBounds(link.start, link.start + 1));
        awaitNews("Selected: " + Screen.get(() -> diagnosis.getTextRange(link.start, link.length)));

        var run = Screen.get(() -> runPanel().run());
        int longest = IntStream.range(0, run.firings().count())
                .boxed()
                .max(Comparator.comparingLong(run.firings()::duration))
                .orElseThrow();
        var bar = onFiring(longest);
        Hands.hover(bar);
        Screen.await(
                "the tool tip",
                () -> String.valueOf(card(0).chart().control().getToolTipText()).contains(" on worker "));
        Hands.click(bar);
        Screen.await(
                "the replay's line",
                () -> focus().now().equals(OptionalLong.of(run.firings().start(longest))));
        assertEquals(
                "Selected: firing " + (longest + 1), Screen.get(() -> runPanel().status()));
        Themes.shoot("analysis", Boards::awaitCharts);
        Hands.doubleClick(bar);
        PlayerCase.awaitStep(run.firings().step(longest));
    }

    @Test
    void theTreeAndTheHeadersMakeABoardThatIsSavedAndApplied() throws IOException {
        analyse(primes);
        var first = Screen.get(() -> runPanel().board().views());
        Hands.dragAndDrop(row("search"), inPlot(0, 0.5, 0.05));
        awaitViews(views -> views.getFirst().equals(View.of(SEARCH)));
        assertEquals(SEARCH, Screen.get(() -> focus().selection()));
        press("Keep the selection");
        Screen.find(
                Tree.class,
                tree -> tree.getItemCount() > 0 && tree.getItem(0).getText().equals("Kept selections (1)"));
        Hands.dragAndDrop(row("jobs"), Screen.get(() -> card(0).control().toDisplay(400, 12)));
        awaitViews(views -> views.getFirst().scope().size() == 2);
        press(0, "Widen");
        awaitViews(views -> views.getFirst().equals(View.of(SEARCH)));
        choose(() -> press(0, "Durations"), Kind.HISTOGRAM.title());
        choose(() -> press(0, "Scale"), "log");
        var histogram = View.of(SEARCH).as(Kind.HISTOGRAM).with(Option.SCALE, "log");
        awaitViews(views -> views.getFirst().equals(histogram));
        Hands.press("Escape");
        Screen.await("no selection", () -> focus().selection().isAll());
        choose(() -> press(0, "Follow"), Relation.OUTPUT_ARCS.title());
        awaitViews(views -> views.get(1).kind() == Kind.DELAYS);
        Screen.shoot("analysis-explored");
        press(1, "Move up");
        awaitViews(views -> views.get(1).equals(histogram));
        press(0, "Close");
        awaitViews(views -> views.getFirst().equals(histogram));
        press(0, "Duplicate");
        awaitViews(views -> views.subList(0, 2).equals(List.of(histogram, histogram)));

        Hands.click(Screen.find(Text.class, text -> text.getMessage().equals("Find by name")));
        Hands.type("40000");
        Hands.press("Return");
        awaitNews("Selected: task 40000");
        Hands.press("Return");
        var task = View.of(Selection.of(new Subject(Subject.Type.TASK, "40000")));
        awaitViews(views -> views.getLast().equals(task));
        Screen.shoot("analysis-task");

        var made = Screen.get(() -> runPanel().board().views());
        assertEquals(first, made.subList(2, made.size() - 1));
        var saved = folder.resolve("mine.board");
        choose(() -> press("Board"), "Save the Board…");
        Hands.chooseFile("Save the Board", saved);
        awaitNews("Wrote mine.board.");
        assertEquals(new Board(made, List.of(SEARCH)), Board.load(saved));

        var bytes = Files.readAllBytes(primes);
        analyse(Files.write(folder.resolve("cut.trace"), Arrays.copyOf(bytes, bytes.length - 3)));
        Screen.find(StyledText.class, text -> text.getText().contains("The trace is cut"));
        choose(() -> press("Board"), "Apply a Saved Board…");
        Hands.chooseFile("Apply a Saved Board", saved);
        awaitViews(made::equals);
    }

    @Test
    void exportsAChoiceAndWritesAReportAndAPicture() throws IOException {
        analyse(primes);
        press("Statistics");
        Boards.tab("Transitions");
        var table = Screen.find(
                Table.class,
                each -> each.getColumnCount() > 0 && each.getColumn(0).getText().equals("transition"));
        Hands.click(table, () -> table.getItem(1).getBounds(0));
        Screen.await(
                "the row's selection",
                () -> runPanel().status().equals("Selected: " + table.getItem(1).getText(0)));
        Themes.shoot("analysis-tables");
        press("Statistics");

        press("Export…");
        var end = Screen.find(Text.class, text -> text.getText().matches("[\\d.]{3,} ms"));
        Hands.click(end);
        Hands.press("ctrl+a");
        Hands.type("soon");
        var finish = Screen.button("Finish");
        Screen.await("the refusal", () -> !finish.isEnabled());
        Hands.click(Screen.button("The Whole Run"));
        Screen.await("the time", finish::isEnabled);
        Screen.shoot("analysis-export-1");
        Hands.click(Screen.button("Next >"));
        Hands.click(Screen.button("Transitions"));
        var list = Screen.find(
                Table.class,
                each -> each.getItem(1).getText().equals("search")
                        && !each.getItem(1).getChecked());
        Hands.click(Screen.get(() -> list.toDisplay(12, list.getItem(1).getBounds().y + 10)));
        Screen.await("the tick", () -> list.getItem(1).getChecked());
        Screen.shoot("analysis-export-2");
        Hands.click(finish);
        awaitNews("Wrote primes-csv.");
        var firings = Files.readAllLines(traces.resolve("primes-csv/firings.csv"));
        assertEquals(101, firings.size());
        assertTrue(firings.stream().skip(1).allMatch(line -> line.contains("search")));

        press("Write a Report…");
        Hands.chooseFile("Write a Report", folder.resolve("run.html"));
        awaitNews("Wrote run.html.");
        assertTrue(Files.readString(folder.resolve("run.html")).contains(Kind.CONCURRENCY.title()));
        press(0, "Save as a picture");
        Hands.chooseFile("Save as a Picture", folder.resolve("gantt.png"));
        awaitNews("Wrote gantt.png.");
        assertEquals(
                2 * Screen.get(() -> card(0).chart().control().getSize().x),
                new ImageData(folder.resolve("gantt.png").toString()).width);
    }

    @Test
    void anEmptyAndAOneFiringTraceHaveViews() throws IOException {
        analyse(Boards.trace(folder, "empty", FEW, "-p", "N=0"));
        Screen.find(StyledText.class, text -> text.getText().startsWith("No transition fired"));
        Screen.shoot("analysis-empty");
        analyse(Boards.trace(folder, "one", FEW));
        Screen.find(StyledText.class, text -> text.getText().contains("for 1 firing "));
        Hands.click(onFiring(0));
        awaitNews("Selected: firing 1");
        choose(() -> press("Add a View"), Kind.UTILISATION.title());
        awaitViews(views -> views.getLast().equals(View.of(Kind.UTILISATION)));
        Screen.shoot("analysis-one");
    }

    @Test
    void aPajeFileHasNoReplayAndADamagedOneSaysWhy() throws IOException {
        var paje = folder.resolve("other.paje");
        try (var run = RunOpener.open(primes, WorkProgress.NONE)) {
            Export.write(run, Format.PAJE, ExportChoice.ALL, paje, WorkProgress.NONE);
        }
        var whole = Files.readString(paje);
        Files.writeString(paje, whole.replaceFirst("%EndEventDef", "%EndEventDef\nnonsense 1 2"));
        Boards.turnTo(paje);
        var again = Screen.button("Try Again");
        Screen.find(Label.class, label -> label.getText().contains("other.paje:"));
        Screen.shoot("analysis-damaged");
        Files.writeString(paje, whole);
        Hands.click(again);
        analyse(paje);
        assertTrue(Screen.get(() -> Ui.page().getActiveEditor() instanceof AnalysisEditor));
        Hands.click(row("search"));
        awaitNews("Selected: search");
        var before = Screen.get(() -> focus().range());
        Menus.pick("View > Zoom In");
        awaitRange(range -> range.length() < before.length());
        Screen.shoot("analysis-paje");
    }

    private static Range awaitRange(Predicate<Range> wanted) {
        Screen.await("the range", () -> wanted.test(focus().range()) && Boards.isPainted());
        return Screen.get(() -> focus().range());
    }

    private static void awaitNews(String text) {
        Screen.await(
                text,
                () -> runPanel().status().equals(text)
                        && Ui.shell().equals(Screen.display().getActiveShell()));
    }

    /** The middle of a firing's bar in the first view. */
    private static Point onFiring(int firing) {
        return Screen.get(() -> {
            var chart = card(0).chart();
            var bar = chart.drawing().orElseThrow().data().stream()
                    .filter(mark -> mark instanceof Mark.Rect
                            && mark.tip() instanceof Hit hit
                            && hit.firing().equals(OptionalInt.of(firing)))
                    .map(Mark.Rect.class::cast)
                    .max(Comparator.comparingDouble(Mark.Rect::height))
                    .orElseThrow();
            return chart.control().toDisplay((int) (bar.x() + bar.width() / 2), (int) (bar.y() + bar.height() / 2));
        });
    }
}
