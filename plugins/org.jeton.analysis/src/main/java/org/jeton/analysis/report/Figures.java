package org.jeton.analysis.report;

import static org.jeton.analysis.render.Svg.escape;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jeton.analysis.board.Option;
import org.jeton.analysis.board.Range;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.View;
import org.jeton.analysis.chart.Charts;
import org.jeton.analysis.chart.Drawing;
import org.jeton.analysis.chart.Extent;
import org.jeton.analysis.chart.Request;
import org.jeton.analysis.render.Svg;

/** Draws a view of each run on one scale, in as much detail as its room on the page allows. */
record Figures(List<Charts> runs, List<String> names) {
    private static final int BUDGET = 1_000_000;
    private static final double[] DETAILS = {64, 8, 2, 1, 0.5, 0.25, 0.1, 0.03};

    /** A mark with its tool tip takes at least so many bytes. */
    private static final int MARK_BYTES = 80;

    String html(View view, int room) {
        int width = runs.size() == 1 ? 1160 : 760;
        int height = runs.stream()
                .mapToInt(charts -> charts.height(view, width))
                .max()
                .orElseThrow();
        Range range = new Range(
                0,
                runs.stream().mapToLong(charts -> charts.run().makespan()).max().orElseThrow());
        Request request = new Request(view, range, Selection.ALL, width, height, false).refined(1, BUDGET);
        // A histogram's height depends on its bins, which depend on the first round.
        for (int round = 0; round < 2 && runs.size() > 1; round++) {
            Request asked = request;
            request = request.spanning(
                    runs.stream().map(charts -> charts.draw(asked).extent()).reduce(Extent.NONE, Extent::union));
        }
        StringBuilder html = new StringBuilder("<h2>" + escape(heading(view)) + "</h2><div class=\"runs\">");
        for (int run = 0; run < runs.size(); run++) {
            html.append("<figure>")
                    .append(runs.size() > 1 ? "<h3>" + escape(names.get(run)) + "</h3>" : "")
                    .append(picture(runs.get(run), request, room / runs.size()))
                    .append("</figure>");
        }
        return html.append("</div>\n").toString();
    }

    private static String heading(View view) {
        return view.title()
                + List.of(Option.VALUE, Option.TIME, Option.SHOW).stream()
                        .filter(option -> view.kind().options().contains(option)
                                && view.options().containsKey(option))
                        .map(option -> " (" + view.get(option) + ")")
                        .reduce("", String::concat);
    }

    private static String picture(Charts charts, Request request, int room) {
        for (double detail : DETAILS) {
            if (detail > 1 && !request.view().kind().isOverTime()) {
                continue;
            }
            Drawing drawing = charts.draw(request.refined(detail, BUDGET));
            if (drawing.data().size() + drawing.frame().size() > room / MARK_BYTES) {
                continue;
            }
            String svg = Svg.of(drawing, heading(request.view()), detail, true);
            if (svg.getBytes(StandardCharsets.UTF_8).length <= room) {
                return svg
                        + (drawing.note().isEmpty() ? "" : "<figcaption>" + escape(drawing.note()) + "</figcaption>");
            }
        }
        return "<p class=\"note\">This chart is too large for the page; the IDE shows it.</p>";
    }
}
