package org.jeton.ui.stepping;

import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.jeton.ui.Look;
import org.jeton.ui.Widgets;

/** Makes the buttons of tool bars. */
final class ToolButtons {
    private ToolButtons() {}

    /** Unlike {@link Widgets#button}, it leaves the colours to the workbench's style sheet. */
    static ToolItem add(ToolBar bar, String icon, String text, Runnable action) {
        Widgets.separate(bar);
        var item = new ToolItem(bar, SWT.PUSH);
        item.setImage(Look.image(icon));
        item.setText(text);
        item.addListener(SWT.Selection, _ -> action.run());
        return item;
    }
}
