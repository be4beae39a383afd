package org.jeton.ui.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Listener;
import org.jeton.analysis.board.Kind;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.language.model.Problem;
import org.jeton.tracelog.run.Units;
import org.jeton.ui.Ui;
import org.jeton.ui.configure.JetonProcess;
import org.jeton.ui.editor.Nets;
import org.junit.jupiter.api.Test;

/** Prints how quickly the IDE answers. Its name keeps it out of the test suite; {@code releng/benchmarks/ide} runs it. */
class IdeBenchmark extends WorkbenchCase {
    private static final int ROUNDS = Integer.getInteger("jeton.rounds", 1);
    private static final int NODES = 1000;
    private static final int COLUMNS = 40;
    private static final int MOVES = 600;

    private static final int FIRINGS = Integer.getInteger("jeton.firings", 10_000_000);
    private static final int ZOOMS = 13;

    /** Each rank fires twice a round, and passes every 64th round on to its neighbour. */
    private static final String ROUNDS_NET = """
            net Rounds;
            param int ROUNDS;
            area everywhere @ range(0, ctx.size()) {
                place ready: int = [0];
            }
            place half: int;
            transition first {
                in ready: n;
                guard n < ROUNDS;
                out half: n @ n % 64 == 0 ? (ctx.rank() + 1) % ctx.size() : ctx.rank();
            }
            transition second {
                in half: n;
                out ready: n + 1;
            }
            trace first { iteration = n / 10_000; }
            quit when idle;
            """;

    private record Figure(String name, String unit) {}

    private final Map<Figure, List<Double>> figures = new LinkedHashMap<>();

    @Test
    void measure() throws IOException {
        open(Files.readString(Path.of(JetonProcess.command()).resolveSibling("examples/primes/primes.jeton")));
        Hands.press("ctrl+e");
        Screen.await(
                "the text", () -> editor.textPage().viewer().getTextWidget().isFocusControl());
        for (int round = 0; round < ROUNDS; round++) {
            mistype("A keystroke to the mark of a net error", "in jobs");
            mistype("A keystroke to the mark of a Java error", "sum.plus");
        }
        for (int round = 0; round < ROUNDS; round++) {
            openLarge("Opening 1,000 nodes without a layout block", false);
            openLarge("Opening 1,000 nodes with a layout block", true);
            Screen.run(() -> editor.canvas().zoom().setZoom(1));
            drag("Dragging a node among them");
            Screen.run(() -> editor.canvas().fit(0.05));
            drag("Dragging with all 1,000 in sight");
        }
        print();
    }

    /** Each kind of chart alone on the board, and then the first board, whose views in sight are drawn together. */
    @Test
    void panAndZoom() throws IOException {
        var trace = Boards.trace(folder, "rounds", ROUNDS_NET, "-n", "4", "-p", "ROUNDS=" + FIRINGS / 8);
        var size = " of about " + Units.count(FIRINGS) + " firings";
        rest();
        try (var stalls = new Stalls()) {
            long began = System.nanoTime();
            Boards.analyse(trace);
            note("Opening the analysis" + size, "ms", (System.nanoTime() - began) / 1e6);
            note("Opening the analysis" + size + ": longest stall", "ms", stalls.longestMillis());
        }
        explore("A pan or zoom" + size + ", to all views in sight painted");
        while (Screen.get(() -> Boards.runPanel().board().cards().size()) > 1) {
            int left = Screen.get(() -> Boards.runPanel().board().cards().size()) - 1;
            Boards.press(0, "Close");
            Boards.awaitViews(views -> views.size() == left);
        }
        for (var kind : Kind.values()) {
            Boards.choose(() -> Boards.press(0, "Show the same firings"), kind.title());
            Boards.awaitViews(views -> views.getFirst().kind() == kind);
            explore("The same with one view: " + kind.title());
        }
        print();
    }

    /** Zooms far in and out again, panning on the way. Each time runs from a key's event to the last chart's paint. */
    private void explore(String name) {
        var keys = new ArrayList<String>();
        for (var zoom : List.of("equal", "minus")) {
            for (int i = 0; i < ZOOMS; i++) {
                keys.addAll(i == 0 || i % 3 != 0 ? List.of(zoom) : List.of("Right", "Left", zoom));
            }
        }
        var began = new AtomicLong();
        var took = new AtomicLong();
        Listener pressed = _ -> began.set(System.nanoTime());
        Listener painted = _ -> {
            if (began.get() != 0 && Boards.isPainted()) {
                took.set(System.nanoTime() - began.getAndSet(0));
            }
        };
        Screen.run(() -> {
            Boards.focus().fit();
            Boards.card(0).chart().control().forceFocus();
            Screen.display().addFilter(SWT.KeyDown, pressed);
            Boards.runPanel().board().inSight().forEach(chart -> chart.control().addListener(SWT.Paint, painted));
        });
        Boards.awaitCharts();
        rest();
        for (var key : keys) {
            took.set(0);
            Hands.press(key);
            Screen.await("the charts after " + key, () -> took.get() != 0);
            note(name, "ms", took.get() / 1e6);
        }
        Screen.run(() -> {
            Screen.display().removeFilter(SWT.KeyDown, pressed);
            Boards.runPanel().board().inSight().forEach(chart -> chart.control().removeListener(SWT.Paint, painted));
        });
    }

    private void print() {
        figures.forEach((figure, values) -> {
            var sorted = values.stream().sorted().toList();
            System.out.printf(
                    Locale.ROOT,
                    "ide-benchmark | %s | %.0f %s | %.0f | %.0f to %.0f |%n",
                    figure.name(),
                    sorted.get(sorted.size() / 2),
                    figure.unit(),
                    values.getFirst(),
                    sorted.getFirst(),
                    sorted.getLast());
        });
    }

    /** Types a letter after a name, and takes it back once the error is known to the text, the canvas and Problems. */
    private void mistype(String name, String after) {
        Screen.run(() -> editor.textPage()
                .viewer()
                .setSelectedRange(editor.document().text().indexOf(after) + after.length(), 0));
        rest();
        time(name, () -> Hands.type("q"), this::hasError);
        Hands.press("BackSpace");
        Screen.await("the mended net", () -> editor.document().isCurrent() && !hasError());
    }

    private boolean hasError() {
        return editor.document().problems().stream().anyMatch(Problem::isError);
    }

    private void openLarge(String name, boolean withLayout) throws IOException {
        Screen.run(() -> Ui.page().closeAllEditors(false));
        file = Files.writeString(Files.createTempFile(folder, "large", ".jeton"), largeNet(withLayout));
        rest();
        time(name, () -> editor = Screen.get(() -> Nets.open(file).orElseThrow()), () -> {
            var canvas = editor.canvas();
            canvas.viewer().flush();
            canvas.control().update();
            return canvas.scene().diagram().all(Element.Shape.class).size() == NODES;
        });
    }

    /** Moves the pointer up to 250 times a second, and counts how often the canvas is painted. */
    private void drag(String name) {
        var id = Id.transition("t" + (NODES / 4 + COLUMNS / 4));
        var centre = diagram().find(id).orElseThrow().bounds().centre();
        Screen.run(() -> editor.canvas().centre(centre));
        var start = at(centre.x(), centre.y());
        var path = new ArrayList<Point>();
        for (int i = 1; i <= MOVES; i++) {
            path.add(new Point(start.x + (int) (200 * Math.sin(i / 12.0)), start.y + (int) (150 * Math.sin(i / 17.0))));
        }
        rest();
        var frames = new AtomicInteger();
        var before = Screen.get(editor.document()::text);
        Hands.hold(start);
        Screen.await("the selection", () -> editor.canvas().selection().equals(List.of(id)));
        Listener painted = _ -> frames.incrementAndGet();
        Screen.run(() -> editor.canvas().control().addListener(SWT.Paint, painted));
        try (var stalls = new Stalls()) {
            long began = System.nanoTime();
            Hands.glide(path);
            note(name, "frames/s", frames.get() / ((System.nanoTime() - began) / 1e9));
            note(name + ": longest stall", "ms", stalls.longestMillis());
        }
        Screen.run(() -> editor.canvas().control().removeListener(SWT.Paint, painted));
        time(name + ": the drop", Hands::letGo, () -> !editor.document().text().equals(before));
    }

    private void time(String name, Runnable action, BooleanSupplier done) {
        try (var stalls = new Stalls()) {
            long began = System.nanoTime();
            action.run();
            Screen.await(name, done);
            note(name, "ms", (System.nanoTime() - began) / 1e6);
            // What follows from it may stall the window too.
            rest();
            note(name + ": longest stall", "ms", stalls.longestMillis());
        }
    }

    private void note(String name, String unit, double value) {
        figures.computeIfAbsent(new Figure(name, unit), _ -> new ArrayList<>()).add(value);
    }

    /** Waits until the IDE has all but stopped computing, so that one measurement does not pay for the one before. */
    private static void rest() {
        var before = Duration.ZERO;
        for (int i = 0; i < 60; i++) {
            var used = ProcessHandle.current().info().totalCpuDuration().orElseThrow();
            if (used.minus(before).toMillis() < 100) {
                return;
            }
            before = used;
            LockSupport.parkNanos(Duration.ofMillis(500).toNanos());
        }
    }

    /** A chain of places and transitions in rows, with an arc from every fifth transition to the next row. */
    private static String largeNet(boolean withLayout) {
        var net = new StringBuilder("net Large;\n");
        var layout = new StringBuilder("layout {\n");
        int pairs = NODES / 2;
        int perRow = COLUMNS / 2;
        for (int i = 0; i < pairs; i++) {
            net.append(
                    "place p%d: int%s;\ntransition t%d {\n    in p%d: x;\n".formatted(i, i == 0 ? " = [0]" : "", i, i));
            if (i + 1 < pairs) {
                net.append("    out p%d: x + 1;\n".formatted(i + 1));
            }
            int below = i + 2 * (perRow - i % perRow) - 1;
            if (i % 5 == 0 && below < pairs) {
                net.append("    out p%d: x;\n".formatted(below));
            }
            net.append("}\n");
            int row = i / perRow;
            int way = row % 2 == 0 ? 1 : -1;
            int x = 100 + 160 * (way > 0 ? 2 * (i % perRow) : COLUMNS - 1 - 2 * (i % perRow));
            int y = 100 + 140 * row;
            layout.append("    place p%d at %d, %d;\n    transition t%d at %d, %d;\n"
                    .formatted(i, x, y, i, x + 160 * way, y));
        }
        return net + (withLayout ? layout + "}\n" : "");
    }
}
