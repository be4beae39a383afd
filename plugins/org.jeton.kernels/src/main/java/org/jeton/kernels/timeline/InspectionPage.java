package org.jeton.kernels.timeline;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jeton.kernels.report.InspectedLaunch;
import org.jeton.kernels.report.InspectionReport;
import org.jeton.kernels.report.KernelFinding;

/** A report as one page of HTML that needs nothing else. Its script makes the elements, so users' text is never markup. */
public final class InspectionPage {
    /** The characters that all timelines may take, which keeps a page under a megabyte. */
    private static final int ROOM = 700_000;

    /** It escapes what could end the element that holds its text. */
    private static final Gson GSON = new Gson();

    private InspectionPage() {}

    public static String of(InspectionReport report) throws IOException {
        String data = GSON.toJson(new TreeMap<>(Map.of(
                "net", report.net(),
                "verdict", report.verdict(),
                "notes", report.notes(),
                "sources", report.sources(),
                "findings",
                        report.findings().stream().map(InspectionPage::finding).toList(),
                "launches", launches(report.launches()))));
        return resource("page.html")
                .replace("/* style */", resource("page.css"))
                .replace("/* script */", resource("page.js"))
                .replace("/* data */", data);
    }

    private static List<Object> finding(KernelFinding finding) {
        return List.of(finding.file(), finding.line(), finding.text());
    }

    /** Those with findings get their timelines first. */
    private static List<List<Object>> launches(List<InspectedLaunch> launches) {
        Map<Integer, List<Object>> entries = new TreeMap<>();
        int room = ROOM;
        for (int number : IntStream.range(0, launches.size())
                .boxed()
                .sorted(Comparator.comparing(
                        index -> launches.get(index).spots().isEmpty()))
                .toList()) {
            InspectedLaunch launch = launches.get(number);
            List<Object> timeline =
                    timeline(room > 0 ? KernelTimeline.of(launch) : new KernelTimeline(List.of(), List.of(), ""), room);
            room -= GSON.toJson(timeline).length();
            List<Integer> findings = launch.spots().stream()
                    .map(InspectedLaunch.Spot::finding)
                    .distinct()
                    .toList();
            entries.put(number, List.of(launch.kernel(), launch.summary(), launch.coverage(), findings, timeline));
        }
        return List.copyOf(entries.values());
    }

    /** As lists, since keys would take most of the room. */
    private static List<Object> timeline(KernelTimeline timeline, int room) {
        List<?> columns = timeline.columns().stream()
                .map(column -> List.of(
                        column.kind().name().toLowerCase(Locale.ROOT),
                        column.place().piece(),
                        column.place().line(),
                        column.label(),
                        column.meaning("")))
                .toList();
        List<List<Object>> rows = new ArrayList<>();
        int left = room - GSON.toJson(columns).length();
        for (KernelTimeline.Row row : timeline.rows()) {
            List<?> cells = row.cells().stream().map(InspectionPage::cell).toList();
            List<Object> entry = List.of(row.title(), row.ids(), row.remark(), row.relative(), row.faulty(), cells);
            left -= GSON.toJson(entry).length();
            if (left > 0) {
                rows.add(entry);
            }
        }
        return List.of(
                columns,
                rows,
                left > 0
                        ? timeline.note()
                        : "The page has no room for more classes. The IDE shows them, as does an inspection of fewer launches.");
    }

    private static List<Object> cell(KernelTimeline.Cell cell) {
        return cell.parts() || cell.finding() >= 0
                ? List.of(cell.column(), cell.text(), cell.parts(), cell.finding())
                : List.of(cell.column(), cell.text());
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(InspectionPage.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
