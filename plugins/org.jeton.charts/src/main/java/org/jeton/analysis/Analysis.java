package org.jeton.analysis;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jeton.analysis.board.Board;
import org.jeton.analysis.board.Range;
import org.jeton.analysis.board.Relation;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.Subject;
import org.jeton.analysis.board.View;
import org.jeton.charts.ChartRequest;
import org.jeton.charts.Charts;
import org.jeton.charts.Drawing;
import org.jeton.charts.PartBrowser;
import org.jeton.charts.report.HtmlReport;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.tracelog.load.RunOpener;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;
import org.jeton.tracelog.statistics.Diagnosis;
import org.jeton.tracelog.statistics.Statistics;

/** An open trace, to explore as the IDE's board does. */
public final class Analysis implements AutoCloseable {
    private static final int WIDTH = 1100;
    private static final int BUDGET = 2_000_000;

    /**
     * One firing. Times are nanoseconds since the run's start.
     *
     * @param number from 1, as in the CSV tables
     * @param end the run's end if it did not finish
     * @param values its named values, as text
     */
    public record Firing(
            long number, int rank, String worker, String transition, long start, long end, Map<String, String> values) {
        public long duration() {
            return end - start;
        }
    }

    private final Run run;
    private final Charts charts;
    private final PartBrowser browser;

    private Analysis(Run run) {
        this.run = run;
        charts = new Charts(Statistics.of(run, WorkProgress.NONE));
        browser = new PartBrowser(charts);
    }

    /** Reads one of Jeton's traces, a Paje file or a StarVZ folder. An interrupt cancels it. */
    public static Analysis open(Path trace) throws IOException {
        Run run = RunOpener.open(trace, WorkProgress.NONE);
        try {
            return new Analysis(run);
        } catch (UncheckedIOException e) {
            run.close();
            throw e.getCause();
        }
    }

    /** The sentences that {@code jeton stats} begins with. */
    public List<String> diagnosis() {
        return Diagnosis.of(charts.statistics()).stream()
                .map(Diagnosis.Finding::text)
                .toList();
    }

    /** From the run's start to its end. */
    public Range range() {
        return charts.wholeRange();
    }

    /** The run's ranks, workers, transitions, places or arcs; or its 100 slowest tasks, and then its first 10,000. */
    public List<Subject> subjects(Subject.Type type) {
        return browser.subjects(type);
    }

    /** Those of a view, in the order of their starts. */
    public Stream<Firing> firings(View view) {
        Firings firings = run.firings();
        return browser.firings(view.scope()).mapToObj(firing -> {
            Map<String, String> values = new HashMap<>();
            run.values().forEach((name, named) -> {
                if (named.has(firing)) {
                    values.put(name, named.get(firing).text());
                }
            });
            var worker = run.workerOf(firing);
            return new Firing(
                    firing + 1L,
                    worker.rank(),
                    worker.name(),
                    run.transitionOf(firing).name(),
                    firings.start(firing),
                    firings.end(firing),
                    Map.copyOf(values));
        });
    }

    /** A fitting view of what a view's firings lead to; nothing if they lead nowhere. */
    public Optional<View> follow(View view, Relation relation) {
        return browser.follow(view.scope(), relation);
    }

    /** Writes a picture of a view, in the format that the file's name ends in: {@code .svg} or {@code .png}. */
    public void draw(View view, Range range, Path file) throws IOException {
        Drawing drawing =
                charts.draw(new ChartRequest(view, range, Selection.ALL, WIDTH, charts.height(view, WIDTH), false)
                        .refined(1, BUDGET));
        AtomicFiles.write(file, drawing.asFile(file.toString(), view.title()));
    }

    /** Writes the diagnosis and a board's views as one HTML page. */
    public void report(Board board, Path file) throws IOException {
        HtmlReport.of(List.of(charts), Optional.of(board)).write(file, WorkProgress.NONE);
    }

    @Override
    public void close() {
        run.close();
    }
}
