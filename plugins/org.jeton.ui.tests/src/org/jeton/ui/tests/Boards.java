package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.View;
import org.jeton.ui.Ui;
import org.jeton.ui.board.AnalysisEditor;
import org.jeton.ui.board.AnalysisPage;
import org.jeton.ui.board.BoardFocus;
import org.jeton.ui.board.ChartCanvas;
import org.jeton.ui.board.RunPanel;
import org.jeton.ui.board.ViewCard;
import org.jeton.ui.configure.JetonProcess;
import org.jeton.ui.open.DocumentOpener;
import org.jeton.ui.replay.TraceEditor;

/** The user's ways of working on the Analysis page. */
final class Boards {
    private Boards() {}

    /** Runs a net and gives its trace, which lies beside it. */
    static Path trace(Path folder, String name, String net, String... options) throws IOException {
        var trace = folder.resolve(name + ".trace");
        var all = Stream.concat(Stream.of("--trace", trace.toString(), "--trace-all"), Stream.of(options));
        var process = JetonProcess.builder("run", Files.writeString(folder.resolve(name + ".jeton"), net), all.toList())
                .redirectErrorStream(true)
                .start();
        var output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, process.onExit().join().exitValue(), output);
        return trace;
    }

    /** Opens any trace, and waits for its charts. */
    static void analyse(Path trace) {
        turnTo(trace);
        Screen.await(
                "the analysis",
                WorkbenchCase.LAUNCH.multipliedBy(2),
                () -> page().flatMap(AnalysisPage::runPanel).isPresent());
        awaitCharts();
    }

    static void turnTo(Path trace) {
        Screen.run(() -> {
            DocumentOpener.open(trace);
            Ui.shell().forceActive();
        });
        if (Screen.get(() -> Ui.page().getActiveEditor() instanceof TraceEditor)) {
            tab("Analysis");
        }
    }

    static void tab(String name) {
        Function<CTabFolder, Optional<CTabItem>> tab = tabs -> Arrays.stream(tabs.getItems())
                .filter(item -> item.getText().equals(name))
                .findFirst();
        var tabs = Screen.find(CTabFolder.class, each -> tab.apply(each).isPresent());
        Hands.click(tabs, () -> tab.apply(tabs).orElseThrow().getBounds());
        Screen.await("the tab " + name, () -> tabs.getSelection().getText().equals(name));
    }

    /** For the UI thread, like the next four. */
    static Optional<AnalysisPage> page() {
        return switch (Ui.page().getActiveEditor()) {
            case TraceEditor editor -> editor.analysis();
            case AnalysisEditor editor -> Optional.of(editor.analysis());
            case null, default -> Optional.empty();
        };
    }

    static RunPanel runPanel() {
        return page().flatMap(AnalysisPage::runPanel).orElseThrow();
    }

    static BoardFocus focus() {
        return runPanel().focus();
    }

    static ViewCard card(int index) {
        return runPanel().board().cards().get(index);
    }

    static boolean isPainted() {
        var charts = runPanel().board().inSight();
        return !charts.isEmpty() && charts.stream().allMatch(ChartCanvas::isCurrent);
    }

    static void awaitCharts() {
        Screen.await("the charts", WorkbenchCase.LAUNCH, Boards::isPainted);
    }

    static void awaitViews(Predicate<List<View>> wanted) {
        Screen.await("the views", () -> wanted.test(runPanel().board().views()));
        awaitCharts();
    }

    /** A point of a chart's plot, by fractions of its width and height. */
    static Point inPlot(int card, double across, double down) {
        return Screen.get(() -> {
            var chart = card(card).chart();
            var plot = chart.drawing().orElseThrow().plot();
            return chart.control()
                    .toDisplay((int) (plot.x() + across * plot.width()), (int) (plot.y() + down * plot.height()));
        });
    }

    /** Presses a button of the page by the start of its text or its tool tip. */
    static void press(String name) {
        press(name, _ -> true);
    }

    static void press(int card, String name) {
        press(name, bar -> bar.getParent().equals(card(card).control()));
    }

    private static void press(String name, Predicate<ToolBar> among) {
        Function<ToolBar, Optional<ToolItem>> item = bar -> Arrays.stream(bar.getItems())
                .filter(each -> each.isEnabled()
                        && (each.getText().startsWith(name)
                                || String.valueOf(each.getToolTipText()).startsWith(name)))
                .findFirst();
        var bar = Screen.find(
                ToolBar.class, each -> among.test(each) && item.apply(each).isPresent());
        Hands.click(Screen.get(() -> item.apply(bar).orElseThrow()));
    }

    /** Opens a menu, and picks from it by the keyboard. */
    static void choose(Runnable opening, String label) {
        var opened = new CompletableFuture<Menu>();
        Listener listener = event -> {
            if (event.widget instanceof Menu menu) {
                opened.complete(menu);
            }
        };
        Screen.run(() -> Screen.display().addFilter(SWT.Show, listener));
        opening.run();
        Screen.await("the menu", () -> opened.isDone() && opened.join().isVisible());
        Screen.run(() -> Screen.display().removeFilter(SWT.Show, listener));
        var labels = Screen.get(() -> Arrays.stream(opened.join().getItems())
                .filter(MenuItem::isEnabled)
                .map(MenuItem::getText)
                .toList());
        assertTrue(labels.contains(label), labels.toString());
        Hands.press("Home");
        IntStream.range(0, labels.indexOf(label)).forEach(_ -> Hands.press("Down"));
        Hands.press("Return");
        Screen.await("the menu's end", () -> opened.join().isDisposed());
    }

    /** Where a row of the exploration tree is. */
    static Point row(String text) {
        Function<Tree, Optional<TreeItem>> row = tree -> Arrays.stream(tree.getItems())
                .flatMap(group -> Arrays.stream(group.getItems()))
                .filter(item -> item.getText().equals(text) && item.getData() instanceof Selection)
                .findFirst();
        var tree = Screen.find(Tree.class, each -> row.apply(each).isPresent());
        return Screen.get(() -> {
            var bounds = row.apply(tree).orElseThrow().getBounds();
            return tree.toDisplay(bounds.x + 10, bounds.y + bounds.height / 2);
        });
    }
}
