package org.jeton.ui.monitor;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.jeton.charts.LiveCharts;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.state.ActivityOverlay;
import org.jeton.diagram.state.Overlay;
import org.jeton.graphics.Ink;
import org.jeton.runtime.state.RankStatus;
import org.jeton.ui.Background;
import org.jeton.ui.GridCells;
import org.jeton.ui.Look;
import org.jeton.ui.Panels;
import org.jeton.ui.Ui;
import org.jeton.ui.Widgets;
import org.jeton.ui.execution.Execution;
import org.jeton.ui.execution.ExecutionTools;
import org.jeton.ui.preview.PreviewPanel;
import org.jeton.viewer.LiveRun;
import org.jeton.viewer.RunProgress;
import org.jspecify.annotations.Nullable;

/** All that is shown of one execution: a line and buttons, over its progress and its infrastructure. */
public final class MonitorPage {
    private static final int REFRESH_MILLIS = 250;
    private static final long LONG_NANOS = 3_000_000_000L;

    private record Snapshot(long version, NetSnapshot net, Diagram diagram, RunProgress progress, Overlay overlay) {}

    private final Execution execution;
    private final Background background = new Background();
    private final Composite page;
    private final Label status;
    private final Label warnings;
    private final ExecutionTools tools;
    private final CTabFolder tabs;
    private final SashForm upper;
    private final ActivityCanvas canvas;
    private final LiveChart tiles;
    private final MachinesPanel machines;
    private final StyledText unfinished;
    private @Nullable PreviewPanel preview;
    private @Nullable Snapshot snapshot;
    private boolean busy;

    /** {@code repeated} is given the new run that Repeat has started. */
    public MonitorPage(Composite parent, Execution execution, Consumer<Execution> repeated) {
        this.execution = execution;
        page = Look.paper(new Composite(parent, SWT.NONE));
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(page);
        status = Look.paper(new Label(page, SWT.NONE));
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .indent(10, 0)
                .hint(100, SWT.DEFAULT)
                .applyTo(status);
        tools = new ExecutionTools(page, () -> Optional.of(execution), repeated);
        warnings = Look.tinted(new Label(page, SWT.WRAP), Ink.PAPER, Ink.WARNING);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .indent(10, 0)
                .hint(100, SWT.DEFAULT)
                .exclude(true)
                .applyTo(warnings);
        Panels.separator(page, 2);
        tabs = new CTabFolder(page, SWT.BOTTOM | SWT.FLAT);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, true).applyTo(tabs);
        // The light theme would leave these as the dark one has set them. The tabs stay styled, for their children's
        // sake.
        Look.paint(page, () -> {
            tabs.setBackground(Look.colour(Ink.PAPER));
            tabs.setForeground(Look.colour(Ink.FAINT));
            tabs.setSelectionBackground(Look.colour(Ink.GRID));
            tabs.setSelectionForeground(Look.colour(Ink.TEXT));
        });
        var progressSash = new SashForm(tabs, SWT.VERTICAL);
        upper = new SashForm(progressSash, SWT.HORIZONTAL);
        var holder = new Composite(upper, SWT.NONE);
        GridLayoutFactory.fillDefaults().applyTo(holder);
        canvas = new ActivityCanvas(holder);
        tiles = new LiveChart(progressSash, background);
        progressSash.setWeights(78, 22);
        machines = new MachinesPanel(tabs, background);
        Panels.addTab(tabs, "Progress", progressSash);
        Panels.addTab(tabs, "Infrastructure", machines.control());
        unfinished = Look.paper(new StyledText(tabs, SWT.READ_ONLY | SWT.V_SCROLL | SWT.H_SCROLL));
        unfinished.setMargins(10, 6, 10, 6);
        unfinished.setFont(JFaceResources.getTextFont());
        Panels.addTab(tabs, "Long firings", unfinished);
        tabs.setSelection(0);
        page.addDisposeListener(_ -> background.close());
        Ui.whileVisible(page, REFRESH_MILLIS, this::refresh);
    }

    public Composite control() {
        return page;
    }

    public ActivityCanvas canvas() {
        return canvas;
    }

    public LiveChart tiles() {
        return tiles;
    }

    public MachinesPanel machines() {
        return machines;
    }

    public Optional<PreviewPanel> preview() {
        return Optional.ofNullable(preview);
    }

    private void refresh() {
        tools.refresh();
        var run = execution.live().orElse(null);
        var last = snapshot;
        var line = Widgets.plain(execution.state() + (last == null ? "" : " | " + last.progress.line()));
        if (!line.equals(status.getText())) {
            status.setText(line);
            status.setToolTipText(Widgets.plain(execution.options()));
        }
        if (run == null) {
            if (last == null) {
                canvas.show(Diagram.EMPTY, List.of(), execution.whyNoMonitor());
            }
            return;
        }
        if (preview == null && !run.previewStore().places().isEmpty()) {
            preview = new PreviewPanel(upper, () -> execution.live().map(LiveRun::previewStore), () -> "");
            upper.setWeights(60, 40);
        }
        tiles.refresh(run.version(), room -> LiveCharts.tiles(run, room));
        if (last != null && machines.control().isVisible()) {
            machines.refresh(run, last.progress);
        }
        var level = canvas.scene().diagram();
        if (!busy && (last == null || last.version != run.version() || !last.diagram.equals(level))) {
            busy = true;
            background.run(page, () -> takeSnapshot(run, last, level), next -> show(run, next), this::warn);
        }
    }

    private static Snapshot takeSnapshot(LiveRun run, @Nullable Snapshot last, Diagram level) {
        var subject = run.greeting().subject();
        var net = last != null ? last.net : NetSnapshot.of(subject.text(), subject.used());
        var diagram = last != null ? level : Overlay.ground(net.diagram());
        long version = run.version();
        var progress = run.glance();
        return new Snapshot(version, net, diagram, progress, ActivityOverlay.of(diagram, subject.outline(), progress));
    }

    private void show(LiveRun run, Snapshot next) {
        busy = false;
        if (snapshot == null) {
            canvas.showNet(next.net);
        }
        snapshot = next;
        if (next.diagram.equals(canvas.scene().diagram())) {
            canvas.show(next.overlay, run.greeting().subject().outline(), next.progress);
        }
        var stalls = RankStatus.report(run.stalled());
        showUnfinished(stalls.isEmpty() ? "No firing has been running for more than half a second." : stalls);
        var report = run.ending()
                .flatMap(ending -> ending.report().lines().findFirst())
                .or(() -> stalls.lines()
                        .findFirst()
                        .filter(_ -> RankStatus.oldest(run.stalled()) >= LONG_NANOS)
                        .map(line -> line.replaceFirst(", with .*", "") + "; see Long firings."));
        warn(String.join(
                " ",
                Stream.concat(report.stream(), next.progress.warnings().stream())
                        .toList()));
    }

    /** The text stays as it is while some of it is selected. */
    private void showUnfinished(String text) {
        if (unfinished.getSelectionCount() == 0 && !text.equals(unfinished.getText())) {
            int top = unfinished.getTopPixel();
            unfinished.setText(text);
            unfinished.setTopPixel(top);
        }
    }

    private void warn(String text) {
        if (!Widgets.plain(text).equals(warnings.getText())) {
            warnings.setText(Widgets.plain(text));
            GridCells.setShown(warnings, !text.isEmpty());
            page.layout();
        }
    }
}
