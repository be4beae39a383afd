package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IWorkbenchPage;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Mark;
import org.jeton.language.model.Span;
import org.jeton.runtime.counting.Quantity;
import org.jeton.ui.Folders;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jeton.ui.configure.JetonProcess;
import org.jeton.ui.execution.Executions;
import org.jeton.ui.execution.RunConsole;
import org.jeton.ui.monitor.ExecutionsView;
import org.jeton.ui.monitor.LiveChart;
import org.jeton.ui.monitor.MonitorEditor;
import org.jeton.ui.preview.PreviewPanel;
import org.jeton.ui.replay.TraceEditor;
import org.junit.jupiter.api.Test;

class MonitorTest extends PlayerCase {
    @Test
    void theQuadraturesTilesChartsAndPreviewChangeWhileItRuns() throws IOException {
        open(Files.readString(Path.of(JetonProcess.command()).resolveSibling("examples/quadrature/quadrature.jeton")));
        Hands.press("ctrl+e");
        Screen.run(() -> editor.textPage()
                .reveal(new Span(
                        editor.document().text().indexOf("kernel void"),
                        editor.document().text().indexOf("kernel void"))));
        Screen.shoot("opencl");
        prepareRun("MPJ Express", 2);
        // It would take minutes, so it is still running however slow the machine is.
        set("96", "400");
        set("0", "1000");
        tick("Open the monitor");
        tick("Trace, and replay it afterwards");
        Hands.click(Screen.button("Run"));
        Screen.await(
                "the monitor",
                LAUNCH,
                () -> monitor()
                        .flatMap(editor -> editor.page().preview())
                        .flatMap(PreviewPanel::shownImage)
                        .isPresent());
        var page = Screen.get(() -> monitor().orElseThrow().page());
        var execution = Screen.get(() -> monitor().orElseThrow().execution());

        Screen.await(
                "a running task",
                LAUNCH,
                () -> tips(page.tiles()).stream().anyMatch(tip -> tip.contains("is running\nin integrate on rank 1")));
        awaitChange(
                "the tiles",
                () -> tips(page.tiles()).stream()
                        .filter(tip -> tip.contains("is done"))
                        .count());
        awaitChange("the net's numbers", () -> page.canvas().overlay().marks());
        awaitChange(
                "the preview",
                () -> Arrays.hashCode(
                        page.preview().orElseThrow().shownImage().orElseThrow().png()));
        assertEquals(400, Screen.get(() -> tips(page.tiles()).size()));
        // The manual's picture waits for more of them.
        Screen.await(
                "the tasks",
                LAUNCH,
                () -> execution.live().orElseThrow().glance().tasks().done() >= Integer.getInteger("jeton.tasks", 1));
        Themes.shoot("monitor", () -> awaitTheme(page.tiles()));

        turnTo("Infrastructure");
        var tree = Screen.find(
                Tree.class,
                each -> each.getItemCount() == 1 && each.getItem(0).getText(1).equals("2 ranks"));
        assertTrue(Screen.get(() -> Stream.of(tree.getItem(0).getItems())
                .filter(row -> row.getText().startsWith("Rank"))
                .allMatch(rank ->
                        Stream.of(rank.getItems()).anyMatch(row -> row.getText().equals("Device 0")))));
        for (var quantity : List.of(Quantity.CPU, Quantity.MEMORY, Quantity.HEAP)) {
            Screen.await(
                    quantity.title(),
                    () -> !tips(page.machines().chart(quantity)).isEmpty());
        }
        awaitChange("the chart of the heaps", () -> tips(page.machines().chart(Quantity.HEAP)));
        Themes.shoot(
                "infrastructure",
                () -> Stream.of(Quantity.values()).map(page.machines()::chart).forEach(MonitorTest::awaitTheme));

        assertTrue(Screen.get(execution::isRunning));
        pressLabelled("Stop");
        Screen.await("the trace", LAUNCH, () -> Ui.page().getActiveEditor() instanceof TraceEditor);
        assertEquals("Stopped", Screen.get(execution::state));
        assertTrue(Screen.get(() -> execution.trace().isPresent()));
    }

    @Test
    void executionsAreListedRepeatedAndKept() throws IOException {
        var samples = Files.createDirectories(Folders.data().resolve("executions"));
        Files.writeString(samples.resolve("1.properties"), """
                version=1
                started=1
                net=/nets/gr\\u00f6\\u00dfe.jeton
                option.0=-p
                option.1=WHO\\=a b
                state=Failed (exit code 1)
                nanos=61000000000
                trace=
                traced=0
                output=one\\ntwo\\n
                """);
        Files.writeString(samples.resolve("2.properties"), "version=1\nstarted=damaged");
        open(RELAY);
        prepareRun("Threads in one JVM", 2);
        assertEquals("job 1\njob 2\n", runUntil("Finished").replaceFirst("Finished.*\n", ""));
        Screen.run(() -> {
            Executions.recall();
            Ui.showView(ExecutionsView.ID, IWorkbenchPage.VIEW_ACTIVATE);
        });
        var table = Screen.find(
                Table.class,
                each -> each.getColumnCount() == 6
                        && each.getItemCount() > 1
                        && each.getItem(0).getText(1).equals("Finished")
                        && each.getItem(each.getItemCount() - 1).getText().equals("größe.jeton"));
        assertEquals("-n 2 -t 1 --on threads", Screen.get(() -> table.getItem(0).getText(5)));
        Screen.shoot("executions");
        var first = Screen.get(() -> Executions.all().getFirst());
        assertEquals(
                List.of(2L, 2L),
                Screen.get(
                        () -> Arrays.stream(first.live().orElseThrow().glance().total().fired)
                                .boxed()
                                .toList()));

        // First, because a full list drops its oldest entry at the next run.
        Screen.run(() -> Executions.all().getLast().showOutput());
        awaitOutput("two");
        assertEquals(
                "jeton run größe.jeton -p WHO=a b",
                Screen.get(() -> RunConsole.current().orElseThrow().getName()));

        Screen.run(() -> Ui.showView(ExecutionsView.ID, IWorkbenchPage.VIEW_ACTIVATE));
        pressLabelled("Repeat");
        Screen.await(
                "the second run",
                LAUNCH,
                () -> Executions.all().indexOf(first) == 1
                        && Executions.all().getFirst().state().equals("Finished"));
    }

    @Test
    void theSimulatorPaintsThePreviewAndShowsItsExceptions() throws IOException {
        simulate(
                RELAY.replace(
                        "quit when idle;",
                        "preview jobs {\n    g.fillOval(10, 10, 60, 60);\n    g.drawString(\"\" + 1 / (1 - tokens.size()), 80, 40);\n}"));
        Screen.find(
                ToolBar.class,
                bar -> Stream.of(bar.getItems()).anyMatch(item -> item.getText().equals("Save…") && item.isEnabled()));
        step(SEND, 2);
        step(PACKETS, 3);

        var problem = Screen.find(Text.class, text -> text.getText().contains("preview jobs"));
        assertTrue(Screen.get(problem::getText).matches("(?s).*sample.jeton:29:.*/ by zero.*"));
        Screen.shoot("simulator-preview");
        Hands.press("Left");
        Screen.await("the problem to go", () -> !problem.isVisible());
    }

    @Test
    void aRunFromElsewhereIsWatchedByItsAddressAndItsThousandsOfTasksAreGrouped() throws IOException {
        open(
                COUNTER.replace("[0]", "range(0, 30_000)")
                        .replace("out to:", "code { Thread.sleep(n < 10_000 ? 0 : 1000); }\n    out to:")
                        .replace(
                                "layout {",
                                "trace step { task = n; }\npreview to { g.fillRect(0, 0, tokens.size() / 100, 40); }\nlayout {"));
        var process = JetonProcess.builder("run", file, List.of("--listen", "-t", "2"))
                .start();
        try {
            var line = process.errorReader()
                    .lines()
                    .filter(each -> each.startsWith("Listening"))
                    .findFirst()
                    .orElseThrow();
            Menus.pick("Run > Monitor an Address…");
            answer(line);
            Screen.await(
                    "the tiles",
                    LAUNCH,
                    () -> monitor()
                            .filter(editor -> tips(editor.page().tiles()).stream()
                                    .anyMatch(
                                            tip -> tip.matches("Tasks \\d+ to 9999\n0 waiting, 0 running, \\d+ done")))
                            .isPresent());
            Screen.shoot("monitor-grouped");

            var picture = folder.resolve("picture.png");
            pressLabelled("Save…");
            Hands.chooseFile("Save the Preview", picture);
            Screen.await("the picture", () -> Files.exists(picture));
            assertTrue(new ImageData(picture.toString()).width > 100);
        } finally {
            process.destroyForcibly();
        }
        Screen.await(
                "the end", () -> monitor().orElseThrow().execution().state().equals("Connection lost"));
    }

    private static Optional<MonitorEditor> monitor() {
        return Ui.page().getActiveEditor() instanceof MonitorEditor editor ? Optional.of(editor) : Optional.empty();
    }

    private static List<String> tips(LiveChart chart) {
        return chart.drawing().stream()
                .flatMap(drawing -> Stream.concat(drawing.frame().stream(), drawing.data().stream()))
                .flatMap(mark -> Stream.ofNullable(mark.tip()))
                .map(Mark.Tip::text)
                .filter(text -> text.startsWith("Task") || text.contains("\n"))
                .toList();
    }

    private static void awaitTheme(LiveChart chart) {
        Screen.await(
                "the theme",
                () -> chart.drawing()
                        .filter(drawing -> drawing.paper() == Ink.PAPER.rgb(Look.isDark()))
                        .isPresent());
    }

    private static void awaitChange(String what, Supplier<Object> look) {
        var before = Screen.get(look);
        Screen.await("a change of " + what, () -> !look.get().equals(before));
    }

    /** The field of the parameter that has this default. */
    private static void set(String fallback, String value) {
        var field = Screen.find(Text.class, text -> text.getMessage().equals(fallback));
        Screen.run(() -> field.setText(value));
    }

    private static void turnTo(String name) {
        var tabs = Screen.find(
                CTabFolder.class,
                each -> each.getItemCount() > 1 && each.getItem(1).getText().equals(name));
        Hands.click(tabs, () -> tabs.getItem(1).getBounds());
    }
}
