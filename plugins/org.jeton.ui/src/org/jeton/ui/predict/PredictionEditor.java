package org.jeton.ui.predict;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.jeton.charts.SpeedUps;
import org.jeton.graphics.Ink;
import org.jeton.tracelog.statistics.Sweep;
import org.jeton.ui.Background;
import org.jeton.ui.Columns;
import org.jeton.ui.Look;
import org.jeton.ui.Panels;
import org.jeton.ui.Ui;
import org.jeton.ui.Widgets;
import org.jeton.ui.monitor.LiveChart;
import org.jeton.ui.open.DocumentOpener;
import org.jeton.ui.workbench.Editors;
import org.jeton.ui.workbench.ReadOnlyEditor;
import org.jeton.ui.workbench.TransientInput;

/** Shows a sweep's table and chart. Opening a row opens its trace. */
@SuppressWarnings("NullAway.Init") // The workbench calls init and createPartControl before anything else.
public final class PredictionEditor extends ReadOnlyEditor {
    private static final String ID = "org.jeton.ui.prediction";

    private record Result(Path net, Sweep sweep) {}

    private Table table;
    private LiveChart chart;

    /** It takes the place of an earlier one of that net, whose traces are gone. */
    public static void open(Path net, Sweep sweep) {
        Editors.all(PredictionEditor.class).stream()
                .filter(other -> other.result().net.equals(net))
                .forEach(other -> Ui.page().closeEditor(other, false));
        Editors.open(
                new TransientInput(
                        new Result(net, sweep), "Prediction of " + net.getFileName(), "The predicted speed of " + net),
                ID);
    }

    public LiveChart chart() {
        return chart;
    }

    private Result result() {
        return (Result) ((TransientInput) getEditorInput()).subject();
    }

    @Override
    public void createPartControl(Composite parent) {
        var sweep = result().sweep;
        var sash = new SashForm(parent, SWT.HORIZONTAL);
        var left = Look.paper(Panels.column(sash, 0));
        var open = Widgets.button(
                Widgets.bar(left, Ink.PAPER),
                "trace",
                "Open the Trace",
                "Replay and analyse the selected run",
                this::openTrace);
        open.setEnabled(!sweep.points().getFirst().trace().isEmpty());
        table = Columns.table(
                left,
                Sweep.headings().stream().map(heading -> Map.entry(heading, 1)).toList());
        Stream.of(table.getColumns()).forEach(column -> column.setAlignment(SWT.RIGHT));
        sweep.points()
                .forEach(point ->
                        new TableItem(table, SWT.NONE).setText(sweep.row(point).toArray(String[]::new)));
        table.select(table.getItemCount() - 1);
        table.addListener(SWT.DefaultSelection, _ -> openTrace());
        var background = new Background();
        chart = new LiveChart(sash, background);
        sash.setWeights(42, 58);
        sash.addDisposeListener(_ -> background.close());
        Ui.whileVisible(sash, 100, () -> chart.refresh(sweep, room -> SpeedUps.draw(sweep, room)));
    }

    private void openTrace() {
        var trace = result().sweep
                .points()
                .get(Math.max(0, table.getSelectionIndex()))
                .trace();
        if (!trace.isEmpty()) {
            DocumentOpener.open(Path.of(trace));
        }
    }

    @Override
    public void setFocus() {
        table.setFocus();
    }
}
