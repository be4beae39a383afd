package org.jeton.ui.stepping;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.jeton.graphics.Ink;
import org.jeton.ui.Look;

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
        panel = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 2).applyTo(panel);
        table = new Table(panel, SWT.FULL_SELECTION);
        GridDataFactory.fillDefaults().grab(true, true).hint(50, 50).applyTo(table);
        Look.paper(table);
        table.addListener(SWT.Selection, _ -> enable());
        bar = new ToolBar(panel, SWT.FLAT | SWT.RIGHT);
        fill();
    }

    Composite control() {
        return panel;
    }

    void addButton(String icon, String text, Runnable action) {
        Buttons.add(bar, icon, text).addListener(SWT.Selection, _ -> action.run());
    }

    /** A button that acts on the selected row, given by its index. A double click presses the first of these. */
    void addRowButton(String icon, String text, IntConsumer action) {
        Listener listener = _ -> {
            if (hasSelection()) {
                action.accept(table.getSelectionIndex());
            }
        };
        if (forSelection.isEmpty()) {
            table.addListener(SWT.DefaultSelection, listener);
        }
        var item = Buttons.add(bar, icon, text);
        item.addListener(SWT.Selection, listener);
        forSelection.add(item);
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
