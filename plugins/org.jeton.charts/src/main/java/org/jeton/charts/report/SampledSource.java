package org.jeton.charts.report;

import static org.jeton.graphics.SvgWriter.escape;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jeton.runtime.trace.CodeFrame;
import org.jeton.tracelog.TracedSource;
import org.jeton.tracelog.run.Profile;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.Units;

/** The lines that a profile's samples pass through, with a little around each. The flame graphs lead here. */
final class SampledSource {
    private static final int AROUND = 2;
    private static final int MOST_LINES = 300;
    private static final int MOST_SAMPLES = 200_000;
    private static final int LONGEST_LINE = 200;

    private SampledSource() {}

    /** Empty without a profile. */
    static String html(Run run) {
        Profile profile = run.profile();
        Map<CodeFrame, Integer> counts = new HashMap<>();
        int all = 0;
        for (int sample = 0; sample < profile.samples(); sample += 1 + profile.samples() / MOST_SAMPLES) {
            int weight = profile.bytes(sample) == 0 ? 1 : 0;
            all += weight;
            profile.stack(sample).stream()
                    .filter(frame -> frame.isOwn() && frame.line() > 0)
                    .map(frame -> new CodeFrame("", frame.file(), frame.line()))
                    .distinct()
                    .forEach(line -> counts.merge(line, weight, Integer::sum));
        }
        Map<String, NavigableMap<Integer, Double>> files = new LinkedHashMap<>();
        double total = Math.max(1, all);
        counts.entrySet().stream()
                .sorted(Map.Entry.<CodeFrame, Integer>comparingByValue()
                        .reversed()
                        .thenComparing(entry -> entry.getKey().position()))
                .limit(MOST_LINES)
                .forEach(entry -> files.computeIfAbsent(entry.getKey().file(), _ -> new TreeMap<>())
                        .put(entry.getKey().line(), entry.getValue() / total));
        StringBuilder html = new StringBuilder();
        files.forEach((file, shares) -> run.trace()
                .flatMap(trace -> TracedSource.find(trace.header(), file))
                .ifPresent(source ->
                        html.append(listing(file, source.text().lines().toList(), shares))));
        return html.toString();
    }

    private static String listing(String file, List<String> lines, NavigableMap<Integer, Double> shares) {
        StringBuilder html =
                new StringBuilder("<details open><summary>" + escape(file) + "</summary><table class=\"source\">");
        shares.keySet().stream()
                .flatMapToInt(line ->
                        IntStream.rangeClosed(Math.max(1, line - AROUND), Math.min(lines.size(), line + AROUND)))
                .distinct()
                .forEach(line -> {
                    Double share = shares.get(line);
                    String text = lines.get(line - 1);
                    html.append(
                                    share == null
                                            ? "<tr><td>"
                                            : "<tr data-line=\"" + escape(file) + ":" + line + "\"><td>"
                                                    + Units.percent(share))
                            .append("</td><td>" + line + "</td><td class=\"name\">")
                            .append(escape(text.substring(0, Math.min(LONGEST_LINE, text.length()))
                                    .replace("\t", "    ")))
                            .append("</td></tr>");
                });
        return html.append("</table></details>\n").toString();
    }
}
