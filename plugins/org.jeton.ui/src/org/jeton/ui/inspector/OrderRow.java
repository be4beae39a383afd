package org.jeton.ui.inspector;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.jeton.diagram.sheet.Property;
import org.jeton.graphics.Typeface;
import org.jeton.ui.GridCells;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;

/** A list whose selected item moves up or down. */
final class OrderRow implements PropertyRow {
    private final org.eclipse.swt.widgets.List list;
    private final Sink sink;
    private Property.Order order;

    OrderRow(Composite parent, Property.Order first, Sink sink) {
        this.sink = sink;
        order = first;
        var group = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(2, 0).applyTo(group);
        GridDataFactory.fillDefaults().applyTo(group);
        list = new org.eclipse.swt.widgets.List(group, SWT.BORDER | SWT.SINGLE | SWT.H_SCROLL);
        Look.paper(list);
        list.setFont(Look.font(Typeface.CODE));
        GridCells.wide(list, 50);
        var bar = new ToolBar(group, SWT.FLAT | SWT.VERTICAL);
        GridDataFactory.swtDefaults().align(SWT.CENTER, SWT.BEGINNING).applyTo(bar);
        Look.paint(bar, () -> bar.setBackground(null));
        button(bar, "up", "Move up", -1);
        button(bar, "down", "Move down", 1);
        list.setItems(order.items().toArray(String[]::new));
    }

    @Override
    public Control control() {
        return list;
    }

    @Override
    public void show(Property property) {
        var shown = order.items();
        order = (Property.Order) property;
        if (order.items().equals(shown)) {
            return;
        }
        var selected = list.getSelection();
        list.setItems(order.items().toArray(String[]::new));
        list.setSelection(selected);
        sink.edited();
    }

    private void button(ToolBar bar, String icon, String tip, int step) {
        var item = new ToolItem(bar, SWT.PUSH);
        item.setImage(Look.image(icon));
        item.setToolTipText(tip);
        item.addListener(
                SWT.Selection,
                _ -> Ui.later(() -> {
                    sink.settle();
                    if (!list.isDisposed()) {
                        int index = list.getSelectionIndex();
                        sink.submit(order.swap().apply(index, index + step), () -> {}, _ -> {});
                    }
                }));
    }
}
