package org.jeton.ui.stepping;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.text.Document;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.jeton.runtime.state.UsedFile;
import org.jeton.ui.Columns;
import org.jeton.ui.GridCells;
import org.jeton.ui.Panels;
import org.jeton.ui.Widgets;
import org.jeton.ui.debug.Debugger;
import org.jeton.ui.debug.Halt;
import org.jeton.ui.text.CodeViewer;
import org.jeton.ui.text.LineSpans;
import org.jeton.ui.text.TextPage;
import org.jspecify.annotations.Nullable;

/** Beside the text while a firing is debugged: its variables, and the buttons that step it. */
public final class DebugPanel {
    private final Composite panel;
    private final Label heading;
    private final ToolBar bar;
    private final Tree locals;
    private final Document usedText = new Document();
    private @Nullable TextPage usedPage;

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
        var file = halt.file();
        heading.setText("Firing " + halt.transition() + ", before line " + halt.line()
                + (file != null
                        ? " of " + Widgets.plain(file.name())
                        : stale ? " of the net as it was before your edits" : ""));
        locals.removeAll();
        halt.locals()
                .forEach(local -> new TreeItem(locals, SWT.NONE)
                        .setText(new String[] {local.name() + ": " + local.type(), local.text()}));
        if (halt.locals().isEmpty()) {
            new TreeItem(locals, SWT.NONE).setText("None");
        }
        if (file != null) {
            showUsed(file, halt.line());
        }
        panel.layout();
    }

    /** The editor has the net's own file, so a module's other file stands here. */
    private void showUsed(UsedFile file, int line) {
        if (usedPage == null) {
            usedPage = new TextPage(panel, usedText, CodeViewer.Content.NET);
            usedPage.viewer().setEditable(false);
            GridCells.fill(usedPage.viewer().getControl());
            panel.layout();
        }
        if (!usedText.get().equals(file.text())) {
            usedText.set(file.text());
        }
        usedPage.reveal(LineSpans.whole(file.text(), line));
    }
}
