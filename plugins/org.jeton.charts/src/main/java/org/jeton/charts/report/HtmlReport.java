package org.jeton.charts.report;

import static org.jeton.graphics.SvgWriter.escape;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jeton.analysis.board.Board;
import org.jeton.analysis.board.Kind;
import org.jeton.analysis.board.Option;
import org.jeton.analysis.board.View;
import org.jeton.charts.Charts;
import org.jeton.graphics.Mark;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.tracelog.run.FiringValues;
import org.jeton.tracelog.run.RunFacts;
import org.jeton.tracelog.run.WorkProgress;
import org.jeton.tracelog.statistics.Diagnosis;
import org.jeton.tracelog.statistics.TextTable;

/**
 * One page that needs no network: the diagnosis, charts and figures of some runs, side by side.
 *
 * @param names one for each run
 * @param groups runs whose makespans are to be compared; may be empty
 */
public record HtmlReport(List<Charts> runs, List<String> names, List<View> views, List<ComparedRuns> groups) {
    /** The most runs that are drawn side by side. */
    public static final int MOST_RUNS = 8;

    private static final int MOST_ROWS = 64;
    private static final int MOST_VALUES = 3;

    /** With its script and its headings, a page stays under 5 MB. */
    private static final int MOST_BYTES = 4_800_000;

    /** Without a board, it has every chart that the runs have data for. */
    public static HtmlReport of(List<Charts> runs, Optional<Board> board) {
        List<String> files = runs.stream()
                .map(charts -> String.valueOf(charts.run().facts().path().getFileName()))
                .toList();
        List<String> names = files.stream().distinct().count() == files.size()
                ? files
                : runs.stream()
                        .map(charts -> charts.run().facts().path().toString())
                        .toList();
        return new HtmlReport(runs, names, board.map(Board::views).orElseGet(() -> usualViews(runs)), List.of());
    }

    /** The same with a comparison of groups, each of which one of the runs stands for. */
    public HtmlReport comparing(List<ComparedRuns> compared) {
        List<String> titles = IntStream.range(0, runs.size())
                .mapToObj(i -> compared.get(i).name() + ": " + names.get(i))
                .toList();
        return new HtmlReport(runs, titles, views, compared);
    }

    private static List<View> usualViews(List<Charts> runs) {
        List<View> views = new ArrayList<>();
        for (Kind kind : Kind.values()) {
            View view = View.of(kind);
            if (runs.stream().noneMatch(charts -> charts.has(kind))) {
                continue;
            }
            switch (kind) {
                case CONCURRENCY -> views.addAll(List.of(view, view.with(Option.TIME, "compressed")));
                case MACHINES ->
                    runs.stream()
                            .filter(charts -> charts.firstBoard().views().contains(view))
                            .flatMap(charts -> charts.choices(Option.QUANTITY).stream())
                            .distinct()
                            .forEach(name -> views.add(view.with(Option.QUANTITY, name)));
                case FLAME -> views.addAll(List.of(view, view.with(Option.SAMPLES, "allocation")));
                case DURATIONS, DELAYS, HISTOGRAM -> views.add(view.with(Option.SCALE, "log"));
                case VALUES ->
                    runs.stream()
                            .flatMap(charts -> charts.choices(Option.VALUE).stream())
                            .filter(name -> !name.equals(FiringValues.TASK) && !name.equals(FiringValues.ITERATION))
                            .distinct()
                            .limit(MOST_VALUES)
                            .forEach(name ->
                                    views.add(view.with(Option.VALUE, name).with(Option.COLOUR, "rank")));
                case NET -> {
                    views.addAll(List.of(view, view.with(Option.SHOW, "deviation"), view.with(Option.SHOW, "gantt")));
                    if (runs.stream().anyMatch(charts -> charts.run().values().containsKey(FiringValues.TASK))) {
                        views.add(view.with(Option.SHOW, "task"));
                    }
                }
                default -> views.add(view);
            }
        }
        return views;
    }

    /** Replaces the file in one step. */
    public void write(Path file, WorkProgress progress) throws IOException {
        try {
            AtomicFiles.write(file, html(progress).getBytes(StandardCharsets.UTF_8));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private String html(WorkProgress progress) throws IOException {
        String title = runs.stream()
                .map(charts -> charts.run().facts().name())
                .distinct()
                .collect(Collectors.joining(", "));
        StringBuilder page = new StringBuilder("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">")
                .append("<meta name=\"viewport\" content=\"width=device-width\"><link rel=\"icon\" href=\"data:,\">")
                .append("<title>" + escape(title) + " – Jeton report</title>")
                .append("<style>" + resource("report.css") + "</style></head>\n")
                .append("<body class=\"" + (runs.size() > 1 ? "several" : "one") + "\"><h1>" + escape(title)
                        + "</h1>\n");
        if (!groups.isEmpty()) {
            page.append(ComparedRuns.html(groups));
        }
        page.append("<h2>Diagnosis</h2>").append(columns(this::diagnosis));
        page.append(
                "<div id=\"zoom\"><span>Drag across a chart over time to zoom all of them, or use Ctrl and the wheel;"
                        + " Shift and drag pans.</span> <button disabled>Whole run</button></div>\n");
        ChartFigures figures = new ChartFigures(runs, names);
        String tables = columns(run -> TextTable.of(runs.get(run).statistics()).stream()
                .map(HtmlReport::html)
                .collect(Collectors.joining()));
        if (runs.stream().anyMatch(charts -> charts.has(Kind.FLAME))) {
            tables += "<h2>Source</h2><p class=\"note\">Each line's share of the samples includes what it calls.</p>"
                    + columns(run -> SampledSource.html(runs.get(run).run()));
        }
        int room = MOST_BYTES - (page + tables).getBytes(StandardCharsets.UTF_8).length;
        for (int i = 0; i < views.size(); i++) {
            progress.report((double) i / views.size());
            // The first charts get more, and the last ones what those have left.
            String figure = figures.html(views.get(i), (int) Math.min(room, 3L * room / (views.size() - i + 2)));
            room -= figure.getBytes(StandardCharsets.UTF_8).length;
            page.append(figure);
        }
        page.append("<h2>Figures</h2>").append(tables);
        return page.append(
                        "<div id=\"tip\" hidden></div><script>" + resource("report.js") + "</script></body></html>\n")
                .toString();
    }

    private String columns(IntFunction<String> content) {
        return IntStream.range(0, runs.size())
                .mapToObj(run -> "<div>" + (runs.size() > 1 ? "<h3>" + escape(names.get(run)) + "</h3>" : "")
                        + content.apply(run) + "</div>")
                .collect(Collectors.joining("", "<div class=\"runs\">", "</div>\n"));
    }

    private String diagnosis(int run) {
        RunFacts facts = runs.get(run).run().facts();
        String parameters = facts.parameters().entrySet().stream()
                .map(entry -> " · " + entry.getKey() + " = " + cut(entry.getValue()))
                .collect(Collectors.joining());
        return "<p class=\"note\">" + escape(facts.path().getFileName() + parameters) + "</p>"
                + Diagnosis.of(runs.get(run).statistics()).stream()
                        .map(finding -> "<li>" + escape(finding.text()) + "</li>")
                        .collect(Collectors.joining("", "<ul class=\"diagnosis\">", "</ul>"));
    }

    static String html(TextTable table) {
        StringBuilder html = new StringBuilder("<details" + (table.rows().size() <= 16 ? " open" : "") + "><summary>")
                .append(escape(table.title()))
                .append("</summary><table>")
                .append(row("th", table.heads(), table.names()));
        table.rows().stream().limit(MOST_ROWS).forEach(row -> html.append(row("td", row, table.names())));
        html.append("</table>");
        if (table.rows().size() > MOST_ROWS) {
            html.append("<p class=\"note\">" + (table.rows().size() - MOST_ROWS)
                    + " more rows are in <code>jeton stats --json</code>.</p>");
        }
        return html.append("</details>\n").toString();
    }

    private static String row(String cell, List<String> texts, int names) {
        return IntStream.range(0, texts.size())
                .mapToObj(i -> "<" + cell + (i < names ? " class=\"name\">" : ">") + escape(cut(texts.get(i))) + "</"
                        + cell + ">")
                .collect(Collectors.joining("", "<tr>", "</tr>"));
    }

    private static String cut(String text) {
        return Mark.Text.fit(text, 600);
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(HtmlReport.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
