package org.jeton.charts.report;

import static org.jeton.graphics.SvgWriter.escape;
import static org.jeton.tracelog.run.Units.number;
import static org.jeton.tracelog.run.Units.time;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jeton.tracelog.run.Units;
import org.jeton.tracelog.statistics.Comparison;
import org.jeton.tracelog.statistics.Moments;
import org.jeton.tracelog.statistics.TextTable;

/** Repeated runs of one kind, and their makespans in nanoseconds. */
public record ComparedRuns(String name, List<Long> makespans) {
    private static final double LEVEL = 0.05;

    private double[] times() {
        return makespans.stream().mapToDouble(Long::doubleValue).toArray();
    }

    /** A sentence for each pair. */
    public static List<String> verdicts(List<ComparedRuns> groups) {
        List<String> verdicts = new ArrayList<>();
        for (int i = 0; i < groups.size(); i++) {
            for (ComparedRuns other : groups.subList(i + 1, groups.size())) {
                verdicts.add(groups.get(i).against(other));
            }
        }
        return verdicts;
    }

    private String against(ComparedRuns other) {
        Comparison test = Comparison.of(times(), other.times());
        double own = Comparison.moments(times()).mean();
        double others = Comparison.moments(other.times()).mean();
        String means = name + " takes a mean of " + time(own) + " and " + other.name + " " + time(others);
        if (Double.isNaN(test.t())) {
            return means + "; a test needs at least two runs in each, with some spread.";
        }
        int agreeing = (test.welchP() < LEVEL ? 1 : 0) + (test.wilcoxonP() < LEVEL ? 1 : 0);
        String verdict = agreeing == 0
                ? "no difference is shown"
                : (own < others ? name : other.name) + (agreeing == 2 ? " is" : " may be") + " faster, by "
                        + Units.percent(Math.abs(own - others) / Math.max(own, others));
        return means + ": " + verdict
                + String.format(
                        Locale.ROOT,
                        " (Welch t(%.1f) = %.2f, p = %s; Wilcoxon W = %s, p = %s).",
                        test.degreesOfFreedom(),
                        test.t(),
                        number(test.welchP()),
                        number(test.rankSum()),
                        number(test.wilcoxonP()));
    }

    static String html(List<ComparedRuns> groups) {
        StringBuilder html = new StringBuilder("<h2>Groups</h2><ul class=\"diagnosis\">");
        verdicts(groups).forEach(verdict -> html.append("<li>" + escape(verdict) + "</li>"));
        List<List<String>> rows = groups.stream()
                .map(group -> {
                    Moments times = Comparison.moments(group.times());
                    return List.of(
                            group.name,
                            Units.count(times.count()),
                            time(times.mean()),
                            time(times.deviation()),
                            time(times.min()),
                            time(times.max()));
                })
                .toList();
        return html.append("</ul>")
                .append(HtmlReport.html(new TextTable(
                        "Makespans", List.of("group", "runs", "mean", "deviation", "least", "most"), 1, rows)))
                .append(
                        "<p class=\"note\">The tests are two-sided at 5%, and are not corrected for the number of pairs."
                                + " Below, the run with the median makespan stands for each group.</p>\n")
                .toString();
    }
}
