package org.jeton.charts;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.jeton.analysis.board.Kind;
import org.jeton.analysis.board.Option;
import org.jeton.analysis.board.Range;
import org.jeton.analysis.board.Relation;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.Subject;
import org.jeton.analysis.board.View;
import org.jeton.graphics.Mark;
import org.jeton.graphics.Painter;
import org.jeton.graphics.SvgWriter;
import org.jeton.tracelog.load.RunOpener;
import org.jeton.tracelog.load.Samples;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;
import org.jeton.tracelog.statistics.Diagnosis;
import org.jeton.tracelog.statistics.Statistics;
import org.jeton.tracelog.statistics.TextTable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.xml.sax.InputSource;

class ChartsTest {
    private static final String ONCE = """
            net Once;
            param int COUNT;
            place p: int = range(0, COUNT);
            transition t { in p: _; }
            quit when idle;
            """;

    @TempDir
    static Path folder;

    private static Path relay;

    @BeforeAll
    static void record() throws Exception {
        relay = Samples.record(folder, Samples.RELAY, "-n 3 -t 2");
    }

    private static Run open(String which) throws Exception {
        return switch (which) {
            case "whole" -> RunOpener.open(relay, WorkProgress.NONE);
            case "empty" -> RunOpener.open(Samples.record(folder, ONCE, "-pCOUNT=0"), WorkProgress.NONE);
            case "one firing" -> RunOpener.open(Samples.record(folder, ONCE, "-pCOUNT=1"), WorkProgress.NONE);
            case "cut" -> {
                byte[] bytes = Files.readAllBytes(relay);
                yield RunOpener.open(
                        Files.write(folder.resolve("cut"), Arrays.copyOf(bytes, bytes.length - 400)),
                        WorkProgress.NONE);
            }
            default -> Samples.random(7, 30_000);
        };
    }

    private static Selection anyOf(PartBrowser explorer, Run run, Random random) {
        Subject.Type type = Subject.Type.values()[random.nextInt(Subject.Type.values().length)];
        List<Subject> known = explorer.subjects(type);
        return Selection.of(
                switch (type) {
                    case FIRING ->
                        new Subject(type, "" + (1 + random.nextInt(run.firings().count() + 2)));
                    case TIME, DURATION, DELAY -> Subject.between(type, 0, random.nextLong(run.makespan() + 1));
                    default ->
                        known.isEmpty() || random.nextInt(5) == 0
                                ? new Subject(type, "of another run")
                                : known.get(random.nextInt(known.size()));
                });
    }

    @ParameterizedTest
    @ValueSource(strings = {"whole", "empty", "one firing", "cut", "made up"})
    void anyViewOfAnyRunIsAWellFormedPictureWhoseLabelsStayApart(String which) throws Exception {
        Random random = new Random(11);
        try (Run run = open(which)) {
            Charts charts = new Charts(Statistics.of(run, WorkProgress.NONE));
            assertThat(run.facts().cut().isEmpty()).isEqualTo(!which.equals("cut"));
            assertThat(Diagnosis.of(charts.statistics()) + " " + TextTable.of(charts.statistics()))
                    .doesNotContain("NaN", "Infinity");
            for (int round = 0; round < 10 * Kind.values().length; round++) {
                View view = View.of(Kind.values()[round % Kind.values().length]);
                Range range = charts.wholeRange();
                Selection selection = Selection.ALL;
                if (round >= Kind.values().length) {
                    for (Option option : view.kind().options()) {
                        List<String> choices = new ArrayList<>(charts.choices(option));
                        choices.add("of another run");
                        view = view.with(option, choices.get(random.nextInt(choices.size())));
                    }
                    view = random.nextBoolean() ? view : view.narrowedTo(anyOf(new PartBrowser(charts), run, random));
                    selection = anyOf(new PartBrowser(charts), run, random);
                    long from = random.nextLong(run.makespan() + 1);
                    range = random.nextBoolean()
                            ? range
                            : new Range(from, from + (run.makespan() >> random.nextInt(20)));
                }
                int width = 400 + random.nextInt(900);
                ChartRequest request = new ChartRequest(
                        view, range, selection, width, charts.height(view, width), random.nextBoolean());
                check(charts.draw(request.refined(1, 2000)), request);
            }
        }
    }

    private static void check(Drawing drawing, ChartRequest request) throws Exception {
        String svg = SvgWriter.of(drawing, request.view().title(), 1);
        DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new InputSource(new StringReader(svg)));
        assertThat(svg)
                .as("%s", request)
                .doesNotContain("NaN", "Infinity", "<b>", "E1")
                .contains("<text");
        assertThat(Painter.paint(drawing, 1).getWidth()).isEqualTo(request.width());
        List<Rectangle2D> labels = new ArrayList<>();
        for (Mark mark : Stream.concat(drawing.frame().stream(), drawing.timeAxis().stream())
                .toList()) {
            if (mark instanceof Mark.Text text && request.view().kind() != Kind.NET) {
                double width = Mark.Text.width(text.text(), text.size());
                var box = new Rectangle2D.Double(text.x() - text.anchor() * width, text.y() - 5, width, 10);
                assertThat(labels).as("%s in %s", text, request).noneMatch(box::intersects);
                assertThat(box.x >= -0.5 && box.getMaxX() <= request.width() + 0.5)
                        .as("%s in %s", text, request)
                        .isTrue();
                labels.add(box);
            }
        }
        assertThat(drawing.lasso()
                        .select(0, 0, request.width(), request.height())
                        .label())
                .isNotEmpty();
    }

    @Test
    void aClickOnABarFindsItsFiring() {
        try (Run run = Samples.random(2, 40)) {
            Charts charts = new Charts(Statistics.of(run, WorkProgress.NONE));
            Drawing drawing = charts.draw(
                    new ChartRequest(View.of(Kind.WORKERS), charts.wholeRange(), Selection.ALL, 3000, 400, false));
            Mark.Rect plot = drawing.plot();
            int clicked = 0;
            for (int firing = 0; firing < 40; firing++) {
                if (run.firings().duration(firing) > 0) {
                    double middle = (run.firings().start(firing) + run.firings().end(firing)) / 2.0;
                    double x = plot.x() + plot.width() * middle / (double) run.makespan();
                    double y = plot.y()
                            + plot.height()
                                    * (run.firings().worker(firing) + 0.5)
                                    / run.workers().size();
                    assertThat(drawing.hitAt(x, y).orElseThrow().firing()).hasValue(firing);
                    assertThat(drawing.timeAt(x))
                            .isBetween(
                                    run.firings().start(firing), run.firings().end(firing));
                    clicked++;
                }
            }
            assertThat(clicked).isGreaterThan(25);
        }
    }

    @Test
    void relationsLeadAlongTheNet() throws Exception {
        try (Run run = open("whole")) {
            PartBrowser explorer = new PartBrowser(new Charts(Statistics.of(run, WorkProgress.NONE)));
            List<Selection> task = List.of(Selection.of(new Subject(Subject.Type.TASK, "4")));
            assertThat(explorer.firings(task)).hasSize(1);
            assertThat(explorer.follow(task, Relation.OUTPUT_ARCS).orElseThrow().title())
                    .startsWith("Delays against start")
                    .contains("deal → jobs", "deal → odd");
            assertThat(explorer.follow(task, Relation.PRODUCERS)).isEmpty();
            List<Selection> fed =
                    explorer.follow(task, Relation.CONSUMERS).orElseThrow().scope();
            assertThat(explorer.follow(fed, Relation.TRANSITIONS))
                    .contains(View.of(Selection.of(new Subject(Subject.Type.TRANSITION, "work"))));
            assertThat(explorer.follow(fed, Relation.WORKERS).orElseThrow().title())
                    .contains("worker 1.")
                    .doesNotContain("worker 0.");
            assertThat(explorer.firings(List.of(Selection.of(Subject.arc("results", "gather")))))
                    .hasSize(1);
            assertThat(explorer.firings(List.of(Selection.of(
                            new Subject(Subject.Type.TRANSITION, "work"),
                            new Subject(Subject.Type.RANK, "1"),
                            new Subject(Subject.Type.RANK, "2")))))
                    .hasSize(8);
        }
    }
}
