package org.jeton.ui;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Control;

/** Places controls in their parent's grid layout. Sizes are those that a control asks for, in pixels. */
public final class GridCells {
    private GridCells() {}

    /** The control takes the spare width. */
    public static <C extends Control> C wide(C control) {
        return wide(control, SWT.DEFAULT);
    }

    public static <C extends Control> C wide(C control, int width) {
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(width, SWT.DEFAULT)
                .applyTo(control);
        return control;
    }

    /** The control takes the spare width and height. */
    public static <C extends Control> C fill(C control) {
        return fill(control, SWT.DEFAULT, SWT.DEFAULT);
    }

    public static <C extends Control> C fill(C control, int width, int height) {
        GridDataFactory.fillDefaults().grab(true, true).hint(width, height).applyTo(control);
        return control;
    }

    /** A hidden control gives up its cell at the next layout. */
    public static void setShown(Control control, boolean shown) {
        control.setVisible(shown);
        ((GridData) control.getLayoutData()).exclude = !shown;
    }
}
