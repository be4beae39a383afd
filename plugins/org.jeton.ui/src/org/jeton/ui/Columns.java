package org.jeton.ui;

import java.util.List;
import java.util.Map;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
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
        var holder = GridCells.fill(new Composite(parent, SWT.NONE), 50, 50);
        var table = new Table(holder, SWT.FULL_SELECTION);
        var layout = new TableColumnLayout();
        holder.setLayout(layout);
        for (var heading : headings) {
            var column = new TableColumn(table, SWT.NONE);
            column.setText(heading.getKey());
            layout.setColumnData(column, new ColumnWeightData(heading.getValue()));
        }
        showHeader(table);
        return table;
    }

    /** Also keeps the table and its header in the theme's colours. */
    public static void showHeader(Table table) {
        table.setHeaderVisible(true);
        Look.paper(table);
        Look.paint(table, () -> {
            table.setHeaderBackground(Look.colour(Ink.PAPER));
            table.setHeaderForeground(Look.colour(Ink.FAINT));
        });
    }

    /** The tree fills a composite of its own, which is its parent. */
    public static Tree tree(Composite parent, String names, String values) {
        var holder = new Composite(parent, SWT.NONE);
        var tree = Look.paper(new Tree(holder, SWT.FULL_SELECTION));
        var layout = new TreeColumnLayout();
        holder.setLayout(layout);
        for (var heading : List.of(Map.entry(names, 42), Map.entry(values, 58))) {
            var column = new TreeColumn(tree, SWT.NONE);
            column.setText(heading.getKey());
            layout.setColumnData(column, new ColumnWeightData(heading.getValue()));
        }
        tree.setHeaderVisible(true);
        Look.paint(tree, () -> {
            tree.setHeaderBackground(Look.colour(Ink.PAPER));
            tree.setHeaderForeground(Look.colour(Ink.FAINT));
        });
        tree.addListener(SWT.MouseMove, event -> {
            var row = tree.getItem(new Point(event.x, event.y));
            tree.setToolTipText(
                    row == null || row.getText(1).isEmpty()
                            ? null
                            : row.getText(1).replace("&", "&&"));
        });
        return tree;
    }
}
