package org.jeton.ui.monitor;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.part.ViewPart;
import org.jeton.ui.Columns;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jeton.ui.Widgets;
import org.jeton.ui.execution.Execution;
import org.jeton.ui.execution.ExecutionTools;
import org.jeton.ui.execution.Executions;
import org.jeton.viewer.RunProgress;

/** Lists the present and past runs. */
@SuppressWarnings("NullAway.Init") // The workbench calls createPartControl before anything else.
public final class ExecutionsView extends ViewPart {
    public static final String ID = "org.jeton.ui.executions";
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("MMM d, HH:mm:ss", Locale.ENGLISH).withZone(ZoneId.systemDefault());

    private Table table;
    private ExecutionTools tools;
    private List<Execution> shown = List.of();

    @Override
    public void createPartControl(Composite parent) {
        Look.paper(parent);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        tools = new ExecutionTools(parent, this::selected, _ -> refresh());
        tools.add(
                "monitor",
                "Monitor",
                "Show the run's progress and machines",
                Execution::hasMonitor,
                MonitorEditor::open);
        tools.add(
                "close",
                "Remove",
                "Take it off this list; its trace stays",
                run -> !run.isOwn() || !run.isRunning(),
                run -> {
                    Executions.remove(run);
                    refresh();
                });
        table = Columns.table(
                parent,
                List.of(
                        Map.entry("Net", 17),
                        Map.entry("State", 17),
                        Map.entry("Started", 15),
                        Map.entry("Time", 7),
                        Map.entry("Trace", 14),
                        Map.entry("Options", 30)));
        table.addListener(SWT.Selection, _ -> tools.refresh());
        table.addListener(
                SWT.DefaultSelection,
                _ -> selected().ifPresent(run -> {
                    if (run.hasMonitor()) {
                        MonitorEditor.open(run);
                    } else {
                        run.showOutput();
                    }
                }));
        table.addListener(SWT.MouseMove, event -> {
            var row = table.getItem(new Point(event.x, event.y));
            table.setToolTipText(row == null ? null : Widgets.plain(row.getText(1) + "\n" + row.getText(5)));
        });
        new TableItem(table, SWT.NONE).setText("No run yet");
        Ui.whileVisible(table, 300, this::refresh);
    }

    @Override
    public void setFocus() {
        table.setFocus();
    }

    private Optional<Execution> selected() {
        int index = table.getSelectionIndex();
        return index >= 0 && index < shown.size() ? Optional.of(shown.get(index)) : Optional.empty();
    }

    private void refresh() {
        var all = Executions.all();
        if (!all.equals(shown)) {
            shown = all;
            table.removeAll();
            table.setItemCount(all.size());
            table.setSelection(0);
        }
        for (int i = 0; i < all.size(); i++) {
            var run = all.get(i);
            var row = table.getItem(i);
            var trace = run.trace()
                    .map(file -> String.valueOf(file.getFileName()))
                    .orElse(run.record().filter(record -> record.traced() != 0).isPresent() ? "replaced or gone" : "");
            var cells = List.of(
                    run.name(),
                    run.state(),
                    run.started().map(TIME::format).orElse(""),
                    RunProgress.clock(run.nanos()),
                    trace,
                    run.options());
            if (!cells.equals(row.getData())) {
                row.setData(cells);
                row.setText(cells.toArray(String[]::new));
                row.setImage(Look.image(
                        run.isRunning()
                                ? "run"
                                : run.state().equals("Finished")
                                        ? "done"
                                        : run.state().equals("Stopped") ? "stop" : "warning"));
            }
        }
        tools.refresh();
    }
}
