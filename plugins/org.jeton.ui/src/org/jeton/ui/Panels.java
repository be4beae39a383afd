package org.jeton.ui;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** Makes the containers of pages, and fills those that need several calls. */
public final class Panels {
    private Panels() {}

    /** A grid of one column without margins, with a gap in pixels between its rows. */
    public static Composite column(Composite parent, int gap) {
        var panel = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, gap).applyTo(panel);
        return panel;
    }

    /** A line across so many columns of a grid. */
    public static void separator(Composite grid, int columns) {
        GridDataFactory.fillDefaults().span(columns, 1).applyTo(new Label(grid, SWT.SEPARATOR | SWT.HORIZONTAL));
    }

    /** The content fills the scroller, and scrolls only below the scroller's minimum size. */
    public static void setContent(ScrolledComposite scroller, Control content) {
        scroller.setContent(content);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
    }

    public static CTabItem addTab(CTabFolder tabs, String name, Control page) {
        var tab = new CTabItem(tabs, SWT.NONE);
        tab.setText(name);
        tab.setControl(page);
        return tab;
    }
}
