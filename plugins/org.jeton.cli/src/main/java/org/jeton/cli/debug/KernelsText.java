package org.jeton.cli.debug;

import org.jeton.kernels.report.Counts;
import org.jeton.kernels.report.InspectedLaunch;
import org.jeton.kernels.report.InspectionReport;
import org.jeton.kernels.report.KernelFinding;
import org.jeton.kernels.report.SourcePiece;
import org.jeton.kernels.report.WorkClass;
import org.jeton.runtime.program.SourceText;

/** An inspection for a terminal. */
final class KernelsText {
    private static final int MOST_LAUNCHES = 20;
    private static final int MOST_CLASSES = 5;

    private KernelsText() {}

    /** As a compiler writes errors. */
    static String findings(InspectionReport report) {
        StringBuilder text = new StringBuilder();
        for (KernelFinding finding : report.findings()) {
            text.append(finding.file() + ":" + finding.line() + ":" + finding.column() + ": error: " + finding.text()
                    + "\n");
            SourcePiece source = report.sources().get(report.pieceOf(finding));
            SourceText lines = new SourceText("", source.text());
            text.append(
                    lines.pointAt(lines.offset(finding.line() - source.line() + 1, finding.column()))
                                    .stripTrailing() + "\n");
        }
        return text.toString();
    }

    static String summary(InspectionReport report) {
        StringBuilder text = new StringBuilder();
        for (InspectedLaunch launch :
                report.launches().stream().limit(MOST_LAUNCHES).toList()) {
            text.append(launch.kernel() + ": " + launch.summary() + "\n  " + launch.coverage() + "\n");
            launch.rows().stream()
                    .limit(MOST_CLASSES)
                    .map(WorkClass::items)
                    .forEach(items ->
                            text.append("  " + Counts.of(items.count(), "work-item") + ": " + items.text() + "\n"));
            if (launch.classes() > MOST_CLASSES) {
                text.append("  and " + Counts.of(launch.classes() - MOST_CLASSES, "more class") + "\n");
            }
        }
        if (report.launches().size() > MOST_LAUNCHES) {
            text.append(
                    "--json and -o show " + Counts.of(report.launches().size() - MOST_LAUNCHES, "more launch") + ".\n");
        }
        report.notes().forEach(note -> text.append(note + "\n"));
        return text + report.verdict() + "\n";
    }
}
