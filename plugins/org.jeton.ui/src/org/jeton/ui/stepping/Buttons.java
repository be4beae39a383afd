package org.jeton.ui.stepping;

import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.jeton.ui.Look;

/** Makes the buttons of tool bars. */
final class Buttons {
    private Buttons() {}

    /** GTK sets an icon closer to the text before it than to its own, so a line goes between two buttons. */
    static ToolItem add(ToolBar bar, String icon, String text) {
        if (bar.getItemCount() > 0) {
            new ToolItem(bar, SWT.SEPARATOR);
        }
        var item = new ToolItem(bar, SWT.PUSH);
        item.setImage(Look.image(icon));
        item.setText(text);
        return item;
    }
}
