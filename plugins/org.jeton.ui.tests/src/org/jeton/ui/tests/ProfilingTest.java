package org.jeton.ui.tests;

import static org.jeton.ui.tests.Boards.card;
import static org.jeton.ui.tests.Boards.focus;
import static org.jeton.ui.tests.Boards.runPanel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Optional;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.jeton.analysis.board.Kind;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.Subject;
import org.jeton.graphics.Mark;
import org.jeton.runtime.state.RankStatus;
import org.jeton.ui.Ui;
import org.jeton.ui.board.AnalysisPage;
import org.jeton.ui.monitor.MonitorEditor;
import org.jeton.ui.replay.TraceEditor;
import org.junit.jupiter.api.Test;

/** From a slow or a hung run to its line. */
class ProfilingTest extends PlayerCase {
    private static final String SLOW = """
            net Slow;
            java {
                static double spin(long millis) {
                    double sum = 0;
                    for (long end = System.nanoTime() + millis * 1_000_000; System.nanoTime() < end; ) {
                        for (int i = 0; i < 100_000; i++) sum += Math.sqrt(sum + i);
                    }
                    return sum;
                }
            }
            place step: int = [0] @ all;
            transition compute {
                in step: i;
                guard i < 6;
                code {
                    spin(ctx.rank() == 1 ? 240 : 20);
                    if (i == 3) System.gc();
                }
                out step: [allreduce(Math::max)] i + 1;
            }
            quit when idle;
            """;

    private static final int FLAME = 2;

    private static Optional<Mark.Rect> box(String tipEnd) {
        return card(FLAME).chart().drawing().stream()
                .flatMap(drawing -> drawing.data().stream())
                .filter(mark -> mark instanceof Mark.Rect
                        && mark.tip() != null
                        && mark.tip().text().endsWith(tipEnd))
                .map(Mark.Rect.class::cast)
                .findFirst();
    }

    @Test
    void aFlameGraphFollowsTheSelectionAndLeadsToTheLine() throws IOException {
        open(SLOW);
        prepareRun("Threads in one JVM", 2);
        tick("Profile: the hot lines, allocation and pauses");
        Screen.shoot("profile-options");
        Hands.click(Screen.button("Run"));
        Screen.await("the trace", LAUNCH, () -> Ui.page().getActiveEditor() instanceof TraceEditor);
        Boards.tab("Analysis");
        Screen.await(
                "the analysis",
                LAUNCH,
                () -> Boards.page().flatMap(AnalysisPage::runPanel).isPresent());
        Boards.awaitCharts();

        var diagnosis = Screen.find(StyledText.class, text -> text.getText().startsWith("A slow rank bounds this run"));
        assertTrue(Screen.get(diagnosis::getText).contains(".jeton:6, in Slow.spin"));
        assertEquals(
                Kind.FLAME,
                Screen.get(() -> runPanel().board().views().get(FLAME).kind()));
        Themes.shoot("profile", Boards::awaitCharts);
        var whole = Screen.get(() -> box(".jeton:6").orElseThrow().tip().text());

        int link = Screen.get(diagnosis::getText).indexOf("rank 1");
        Hands.click(diagnosis, () -> diagnosis.getTextBounds(link, link + 1));
        Screen.await("the rank", () -> focus().selection().equals(Selection.of(new Subject(Subject.Type.RANK, "1"))));
        Screen.await(
                "its samples",
                () -> box(".jeton:6")
                        .filter(box -> !box.tip().text().equals(whole))
                        .isPresent());
        Point line = Screen.get(() -> box(".jeton:6")
                .map(box -> card(FLAME).chart().control().toDisplay((int) (box.x() + 8), (int)
                        (box.y() + box.height() / 2)))
                .orElseThrow());
        Hands.doubleClick(line);

        Screen.await(
                "the line",
                () -> editor.equals(Ui.page().getActiveEditor())
                        && editor.textPage().viewer().getSelectedRange().x >= SLOW.indexOf("            for (int i")
                        && editor.textPage().viewer().getSelectedRange().x <= SLOW.indexOf("for (int i"));
    }

    @Test
    void theMonitorShowsAFiringThatHangs() throws IOException {
        open("""
                net Hung;
                place jobs: String = ["first"] @ 1;
                transition work { in jobs: job; code { Thread.sleep(Long.MAX_VALUE); } }
                quit when idle;
                """);
        prepareRun("Threads in one JVM", 2);
        tick("Open the monitor");
        Hands.click(Screen.button("Run"));
        Screen.await("the monitor", LAUNCH, () -> Ui.page().getActiveEditor() instanceof MonitorEditor);
        var execution = Screen.get(() -> ((MonitorEditor) Ui.page().getActiveEditor()).execution());
        Screen.await(
                "the stall",
                LAUNCH,
                () -> execution
                        .live()
                        .filter(run -> RankStatus.oldest(run.stalled()) > 3_500_000_000L)
                        .isPresent());
        Boards.tab("Long firings");

        var text = Screen.find(StyledText.class, each -> each.getText().startsWith("rank 1: work has been firing"));
        assertTrue(Screen.get(text::getText)
                .matches("(?s).*with job = .?first.*\\.jeton:3:.*rank 0 waits for tokens: work needs jobs.*"));
        Themes.shoot("long-firings", () -> {});
        var monitor = Screen.get(() -> Ui.page().getActiveEditor());
        pressLabelled("Attach");
        Screen.find(
                StyledText.class,
                each -> each.getText().contains("The program pauses once these firings have finished:\nrank 1: work"));
        Screen.run(() -> Ui.page().closeEditor(Ui.page().getActiveEditor(), false));
        Screen.run(() -> Ui.page().activate(monitor));
        pressLabelled("Stop");
        Screen.await("the end", LAUNCH, () -> !execution.isRunning());
    }
}
