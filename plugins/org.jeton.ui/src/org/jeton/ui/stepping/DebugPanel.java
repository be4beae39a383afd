package org.jeton.ui.stepping;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.jeton.ui.Columns;
import org.jeton.ui.GridCells;
import org.jeton.ui.Panels;
import org.jeton.ui.debug.Debugger;
import org.jeton.ui.debug.Halt;

/** Beside the text while a firing is debugged: its variables, and the buttons that step it. */
public final class DebugPanel {
    private final Composite panel;
    private final Label heading;
    private final ToolBar bar;
    private final Tree locals;

    public DebugPanel(Composite parent, Debugger debugger) {
        panel = Panels.column(parent, 4);
        bar = new ToolBar(panel, SWT.FLAT | SWT.RIGHT);
        ToolButtons.add(bar, "over", "Over", debugger::stepOver).setToolTipText("Step over this line");
        ToolButtons.add(bar, "into", "Into", debugger::stepInto).setToolTipText("Step into a method of the net");
        ToolButtons.add(bar, "run", "Resume", debugger::resume).setToolTipText("Let the firing finish");
        ToolButtons.add(bar, "stop", "Stop", debugger::stop).setToolTipText("End the firing; the history stays");
        heading = new Label(panel, SWT.WRAP);
        GridDataFactory.fillDefaults().indent(8, 0).hint(100, SWT.DEFAULT).applyTo(heading);
        locals = Columns.tree(panel, "Variable", "Value");
        GridCells.fill(locals.getParent());
    }

    public Control control() {
        return panel;
    }

    /** {@code stale} if the text beside it is no longer the one that is simulated. */
    public void show(Halt halt, boolean stale) {
        heading.setText("Firing " + halt.transition() + ", before line " + halt.line()
                + (stale ? " of the net as it was before your edits" : ""));
        locals.removeAll();
        halt.locals()
                .forEach(local -> new TreeItem(locals, SWT.NONE)
                        .setText(new String[] {local.name() + ": " + local.type(), local.text()}));
        if (halt.locals().isEmpty()) {
            new TreeItem(locals, SWT.NONE).setText("None");
        }
        panel.layout();
    }
}
