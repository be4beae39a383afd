package org.jeton.ui;

import java.util.List;
import java.util.Map;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeColumn;
import org.jeton.graphics.Ink;

/** Makes trees and tables with headings. */
public final class Columns {
    private Columns() {}

    /** Each heading has its column's share of the width. The parent has a grid layout, in which the table takes the spare room. */
    public static Table table(Composite parent, List<Map.Entry<String, Integer>> headings) {
        var holder = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, true).hint(50, 50).applyTo(holder);
        var table = new Table(holder, SWT.FULL_SELECTION);
        var layout = new TableColumnLayout();
        holder.setLayout(layout);
        for (var heading : headings) {
            var column = new TableColumn(table, SWT.NONE);
            column.setText(heading.getKey());
            layout.setColumnData(column, new ColumnWeightData(heading.getValue()));
        }
        table.setHeaderVisible(true);
        Look.paint(table, () -> {
            table.setBackground(Look.colour(Ink.PAPER));
            table.setForeground(Look.colour(Ink.TEXT));
            table.setHeaderBackground(Look.colour(Ink.PAPER));
            table.setHeaderForeground(Look.colour(Ink.FAINT));
        });
        return table;
    }

    /** The tree fills a composite of its own, which is its parent. */
    public static Tree tree(Composite parent, String names, String values) {
        var holder = new Composite(parent, SWT.NONE);
        var tree = new Tree(holder, SWT.FULL_SELECTION);
        var layout = new TreeColumnLayout();
        holder.setLayout(layout);
        for (var heading : List.of(Map.entry(names, 42), Map.entry(values, 58))) {
            var column = new TreeColumn(tree, SWT.NONE);
            column.setText(heading.getKey());
            layout.setColumnData(column, new ColumnWeightData(heading.getValue()));
        }
        tree.setHeaderVisible(true);
        Look.paint(tree, () -> {
            tree.setBackground(Look.colour(Ink.PAPER));
            tree.setForeground(Look.colour(Ink.TEXT));
            tree.setHeaderBackground(Look.colour(Ink.PAPER));
            tree.setHeaderForeground(Look.colour(Ink.FAINT));
        });
        tree.addListener(SWT.MouseMove, event -> {
            var row = tree.getItem(new org.eclipse.swt.graphics.Point(event.x, event.y));
            tree.setToolTipText(
                    row == null || row.getText(1).isEmpty()
                            ? null
                            : row.getText(1).replace("&", "&&"));
        });
        return tree;
    }
}
