package org.jeton.ui.kernels;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.jeton.graphics.Ink;
import org.jeton.kernels.report.InspectionReport;
import org.jeton.kernels.report.KernelFinding;
import org.jeton.kernels.report.SourceLocation;
import org.jeton.kernels.timeline.InspectionPage;
import org.jeton.kernels.timeline.KernelTimeline;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.ui.Background;
import org.jeton.ui.Dialogs;
import org.jeton.ui.GridCells;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jeton.ui.Widgets;

/** One inspection: a launch's timeline beside the source, above the findings and notes. */
public final class KernelsPage {
    private static final String LEGEND =
            "R read, W write, A atomic, B barrier, T or F branch, ×8 laps alike. A ring is where a class parts ways; red is a finding.";

    private final InspectionReport report;
    private final Background background = new Background();
    private final Combo launches;
    private final Label coverage;
    private final TimelineCanvas timeline;
    private final SourcePane source;

    /** {@code openAt} shows a line and a column of the net in its editor. */
    public KernelsPage(Composite parent, InspectionReport report, BiConsumer<Integer, Integer> openAt) {
        this.report = report;
        var page = Look.paper(new Composite(parent, SWT.NONE));
        GridLayoutFactory.fillDefaults()
                .spacing(0, 4)
                .extendedMargins(0, 0, 4, 4)
                .applyTo(page);
        page.addDisposeListener(_ -> background.close());
        var top = Look.paper(new Composite(page, SWT.NONE));
        GridLayoutFactory.fillDefaults().numColumns(2).margins(8, 0).applyTo(top);
        GridCells.wide(top);
        launches = GridCells.wide(new Combo(top, SWT.READ_ONLY), 200);
        report.launches()
                .forEach(launch -> launches.add(launches.getItemCount() + 1 + ". " + launch.kernel() + ": "
                        + launch.summary() + (launch.spots().isEmpty() ? "" : "; faulty")));
        launches.addListener(SWT.Selection, _ -> showLaunch(launches.getSelectionIndex(), () -> {}));
        var bar = Widgets.bar(top, Ink.PAPER);
        GridDataFactory.swtDefaults().applyTo(bar);
        Widgets.button(bar, "report", "Save as a Page…", "Write one self-contained page of HTML", this::savePage);
        coverage = label(page, SWT.WRAP);

        var rows = GridCells.fill(new SashForm(page, SWT.VERTICAL));
        var beside = new SashForm(rows, SWT.HORIZONTAL);
        timeline = new TimelineCanvas(beside, report.findings(), this::choose);
        source = new SourcePane(beside, report, location -> timeline.choose(location.piece(), location.line()));
        beside.setWeights(58, 42);
        label(page, SWT.WRAP).setText(LEGEND);
        coverage.setText(report.verdict());
        if (!report.findings().isEmpty() || !report.notes().isEmpty()) {
            addFindings(rows, openAt);
            rows.setWeights(72, 28);
        }
        if (!report.findings().isEmpty()) {
            showFinding(0);
        } else if (!report.launches().isEmpty()) {
            showLaunch(0, () -> {});
        }
    }

    public TimelineCanvas timeline() {
        return timeline;
    }

    /** The source's line that is chosen. */
    public String chosenLine() {
        return source.selection();
    }

    static Label label(Composite parent, int style) {
        var label = Look.tinted(new Label(parent, style), Ink.PAPER, Ink.FAINT);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .indent(8, 0)
                .hint(100, SWT.DEFAULT)
                .applyTo(label);
        return label;
    }

    private void addFindings(Composite parent, BiConsumer<Integer, Integer> openAt) {
        var beside = new SashForm(parent, SWT.HORIZONTAL);
        var table = Look.paper(new Table(beside, SWT.FULL_SELECTION));
        var details = Look.paper(new Text(beside, SWT.MULTI | SWT.WRAP | SWT.READ_ONLY | SWT.V_SCROLL));
        beside.setWeights(40, 60);
        beside.setMaximizedControl(report.findings().isEmpty() ? details : null);
        for (KernelFinding finding : report.findings()) {
            var row = new TableItem(table, SWT.NONE);
            row.setImage(Look.image("error"));
            row.setText(finding.file() + ":" + finding.line() + ": "
                    + finding.kind().words() + " in " + finding.kernel());
        }
        IntConsumer describe = index -> details.setText(Stream.concat(
                        report.findings().stream().skip(index).limit(1).map(KernelFinding::text),
                        report.notes().stream())
                .collect(Collectors.joining("\n\n")));
        describe.accept(0);
        table.select(0);
        table.addListener(SWT.Selection, event -> {
            int index = table.indexOf((TableItem) event.item);
            describe.accept(index);
            showFinding(index);
        });
        table.addListener(SWT.DefaultSelection, event -> {
            var finding = report.findings().get(table.indexOf((TableItem) event.item));
            if (finding.file().equals(report.net())) {
                openAt.accept(finding.line(), finding.column());
            }
        });
    }

    private void showFinding(int index) {
        var finding = report.findings().get(index);
        int launch = IntStream.range(0, report.launches().size())
                .filter(number ->
                        report.launches().get(number).spots().stream().anyMatch(spot -> spot.finding() == index))
                .findFirst()
                .orElse(0);
        showLaunch(launch, () -> {
            choose(new SourceLocation(report.pieceOf(finding), finding.line(), finding.column()));
            timeline.revealFinding(index);
        });
    }

    private void showLaunch(int index, Runnable then) {
        var launch = report.launches().get(index);
        launches.select(index);
        background.run(
                launches,
                () -> KernelTimeline.of(launch),
                made -> {
                    if (launches.getSelectionIndex() == index) {
                        coverage.setText(String.join(" ", report.verdict(), launch.coverage(), made.note()));
                        coverage.requestLayout();
                        timeline.show(made);
                        made.columns().stream().findFirst().ifPresent(column -> choose(column.place()));
                        then.run();
                    }
                },
                problem -> Dialogs.complain("Inspect Kernels", problem));
    }

    private void choose(SourceLocation location) {
        timeline.choose(location.piece(), location.line());
        source.show(location);
    }

    private void savePage() {
        var dialog = new FileDialog(Ui.shell(), SWT.SAVE);
        dialog.setText("Save as a Page");
        dialog.setFileName(report.net().replaceFirst("\\.jeton$", "") + ".html");
        dialog.setOverwrite(true);
        dialog.openDialog()
                .map(Path::of)
                .ifPresent(file -> background.run(
                        launches,
                        () -> {
                            AtomicFiles.write(file, InspectionPage.of(report).getBytes(StandardCharsets.UTF_8));
                            return file;
                        },
                        _ -> {},
                        problem -> Dialogs.complain("Save as a Page", problem)));
    }
}
