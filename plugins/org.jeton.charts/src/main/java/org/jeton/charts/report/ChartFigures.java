package org.jeton.charts.report;

import static org.jeton.graphics.SvgWriter.escape;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.jeton.analysis.board.Option;
import org.jeton.analysis.board.Range;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.View;
import org.jeton.charts.ChartRequest;
import org.jeton.charts.Charts;
import org.jeton.charts.Drawing;
import org.jeton.charts.Extent;
import org.jeton.graphics.SvgWriter;

/** Draws a view of each run on one scale, in as much detail as its room on the page allows. */
record ChartFigures(List<Charts> runs, List<String> names) {
    private static final int BUDGET = 500_000;
    private static final double[] DETAILS = {64, 8, 2, 1, 0.5, 0.25, 0.1, 0.03};

    String html(View view, int room) {
        int width = runs.size() == 1 ? 1160 : 760;
        int height = runs.stream()
                .mapToInt(charts -> charts.height(view, width))
                .max()
                .orElseThrow();
        Range range = new Range(
                0,
                runs.stream().mapToLong(charts -> charts.run().makespan()).max().orElseThrow());
        ChartRequest request = new ChartRequest(view, range, Selection.ALL, width, height, false);
        String heading = "<h2>" + escape(heading(view)) + "</h2>";
        for (double detail : DETAILS) {
            if (detail <= 1 || view.kind().isOverTime()) {
                Optional<String> pictures = pictures(request.refined(detail, BUDGET), room);
                if (pictures.isPresent()) {
                    return heading + pictures.get();
                }
            }
        }
        return heading + "<p class=\"note\">This chart is too large for the page; the IDE shows it.</p>";
    }

    private static String heading(View view) {
        return view.title()
                + List.of(Option.VALUE, Option.TIME, Option.SHOW, Option.QUANTITY, Option.SAMPLES).stream()
                        .filter(option -> view.kind().options().contains(option)
                                && view.options().containsKey(option))
                        .map(option -> " (" + view.get(option) + ")")
                        .reduce("", String::concat);
    }

    /** Nothing if they take too much room. */
    private Optional<String> pictures(ChartRequest request, int room) {
        List<Drawing> drawings = draw(request);
        if (drawings.stream().mapToLong(SvgWriter::leastBytes).sum() > room) {
            return Optional.empty();
        }
        // A histogram's height depends on its bins, which depend on the first round.
        for (int round = 0; round < 2 && runs.size() > 1; round++) {
            drawings =
                    draw(request.spanning(drawings.stream().map(Drawing::extent).reduce(Extent.NONE, Extent::union)));
        }
        StringBuilder html = new StringBuilder("<div class=\"runs\">");
        for (int run = 0; run < runs.size(); run++) {
            Drawing drawing = drawings.get(run);
            html.append("<figure>")
                    .append(runs.size() > 1 ? "<h3>" + escape(names.get(run)) + "</h3>" : "")
                    .append(SvgWriter.of(drawing, heading(request.view()), request.detail()))
                    .append(drawing.note().isEmpty() ? "" : "<figcaption>" + escape(drawing.note()) + "</figcaption>")
                    .append("</figure>");
        }
        return Optional.of(html.append("</div>\n").toString())
                .filter(text -> text.getBytes(StandardCharsets.UTF_8).length <= room);
    }

    private List<Drawing> draw(ChartRequest request) {
        return runs.stream().map(charts -> charts.draw(request)).toList();
    }
}
