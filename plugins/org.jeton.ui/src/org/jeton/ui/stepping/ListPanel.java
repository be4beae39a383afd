package org.jeton.ui.stepping;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.jeton.graphics.Ink;
import org.jeton.ui.GridCells;
import org.jeton.ui.Look;
import org.jeton.ui.Panels;

/** A panel with a list and a row of buttons under it. */
final class ListPanel {
    private final Composite panel;
    private final Table table;
    private final ToolBar bar;
    private final String emptyHint;
    private final List<ToolItem> forSelection = new ArrayList<>();
    private List<Map.Entry<String, String>> rows = List.of();

    ListPanel(Composite parent, String emptyHint) {
        this.emptyHint = emptyHint;
        panel = Panels.column(parent, 2);
        table = GridCells.fill(Look.paper(new Table(panel, SWT.FULL_SELECTION)), 50, 50);
        table.addListener(SWT.Selection, _ -> enable());
        bar = new ToolBar(panel, SWT.FLAT | SWT.RIGHT);
        fill();
    }

    Composite control() {
        return panel;
    }

    void addButton(String icon, String text, Runnable action) {
        ToolButtons.add(bar, icon, text, action);
    }

    /** A button that acts on the selected row, given by its index. A double click presses the first of these. */
    void addRowButton(String icon, String text, IntConsumer action) {
        Runnable onRow = () -> {
            if (hasSelection()) {
                action.accept(table.getSelectionIndex());
            }
        };
        if (forSelection.isEmpty()) {
            table.addListener(SWT.DefaultSelection, _ -> onRow.run());
        }
        forSelection.add(ToolButtons.add(bar, icon, text, onRow));
        enable();
    }

    /** Each row is an icon's name and a text. */
    void show(List<Map.Entry<String, String>> next) {
        if (!next.equals(rows)) {
            rows = next;
            fill();
        }
    }

    private void fill() {
        table.removeAll();
        for (var row : rows) {
            var item = new TableItem(table, SWT.NONE);
            item.setImage(Look.image(row.getKey()));
            item.setText(row.getValue());
        }
        if (rows.isEmpty()) {
            var item = new TableItem(table, SWT.NONE);
            item.setText(emptyHint);
            item.setForeground(Look.colour(Ink.FAINT));
        } else {
            table.select(0);
        }
        enable();
    }

    private boolean hasSelection() {
        return !rows.isEmpty() && table.getSelectionIndex() >= 0;
    }

    private void enable() {
        forSelection.forEach(item -> item.setEnabled(hasSelection()));
    }
}
