package org.jeton.ui.board;

import java.util.Arrays;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.jeton.analysis.board.Selection;
import org.jeton.tracelog.statistics.TextTable;
import org.jeton.ui.Columns;
import org.jeton.ui.Panels;
import org.jeton.ui.Widgets;

/** The tables of {@code jeton stats}, one to a tab. */
final class StatisticsTables {
    /** The rows that a column's width is taken from. */
    private static final int MEASURED = 200;

    private static final int PADDING = 28;
    private static final int WIDEST = 480;

    private StatisticsTables() {}

    /** Choosing a row that names a part of the run selects that. */
    static Control create(Composite parent, OpenedRun opened, BoardFocus focus) {
        var tabs = new CTabFolder(parent, SWT.TOP | SWT.FLAT);
        for (var table : opened.tables()) {
            var grid = grid(tabs, table);
            grid.addListener(SWT.Selection, _ -> {
                var names = Arrays.stream(grid.getSelection())
                        .map(row -> row.getText(0))
                        .toList();
                var named = opened.subjects().stream()
                        .filter(subject -> subject.type()
                                        .name()
                                        .equalsIgnoreCase(table.heads().getFirst())
                                && names.contains(subject.name()))
                        .toList();
                if (!named.isEmpty()) {
                    focus.select(new Selection(named));
                }
            });
            Panels.addTab(tabs, Widgets.plain(table.title()), grid);
        }
        tabs.setSelection(0);
        return tabs;
    }

    private static Table grid(Composite parent, TextTable table) {
        var grid = new Table(parent, SWT.VIRTUAL | SWT.MULTI | SWT.FULL_SELECTION);
        var gc = new GC(grid);
        for (int index = 0; index < table.heads().size(); index++) {
            int cell = index;
            var column = new TableColumn(grid, index < table.names() ? SWT.LEFT : SWT.RIGHT);
            column.setText(Widgets.plain(table.heads().get(index)));
            int head = gc.stringExtent(table.heads().get(index)).x * 6 / 5;
            int cells = table.rows().stream()
                    .limit(MEASURED)
                    .mapToInt(row -> gc.stringExtent(row.get(cell)).x)
                    .max()
                    .orElse(0);
            column.setWidth(Math.min(WIDEST, Math.max(head, cells) + PADDING));
        }
        gc.dispose();
        // GTK stretches the last column, which would take its figures far from the others.
        new TableColumn(grid, SWT.NONE).setWidth(1);
        grid.addListener(
                SWT.SetData,
                event -> ((TableItem) event.item)
                        .setText(table.rows().get(event.index).toArray(String[]::new)));
        grid.setItemCount(table.rows().size());
        Columns.showHeader(grid);
        return grid;
    }
}
