package org.jeton.ui.editor;

import java.util.Optional;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ProgressBar;
import org.jeton.ui.Forms;
import org.jeton.ui.GridCells;
import org.jeton.ui.Ui;
import org.jeton.ui.document.LayoutWatch;
import org.jeton.ui.document.NetDocument;

/** Shows under the canvas how far a slow layout is, and lets the user cut it short. */
final class LayoutBar {
    private static final int POLL_MILLIS = 400;
    private static final int NOTCHES = 100;

    private final NetDocument document;
    private final Composite row;
    private final ProgressBar bar;
    private Optional<LayoutWatch> seen = Optional.empty();

    LayoutBar(Composite parent, NetDocument document) {
        this.document = document;
        row = GridCells.wide(new Composite(parent, SWT.NONE));
        GridLayoutFactory.fillDefaults().numColumns(3).margins(6, 3).applyTo(row);
        Forms.label(row, "Laying out the net…");
        bar = GridCells.wide(new ProgressBar(row, SWT.HORIZONTAL));
        bar.setMaximum(NOTCHES);
        Forms.button(row, "Cancel", () -> seen.ifPresent(LayoutWatch::cancel));
        GridCells.setShown(row, false);
        Ui.whileVisible(parent, POLL_MILLIS, this::poll);
    }

    private void poll() {
        var now = document.layoutWatch().filter(watch -> watch.fraction() >= 0);
        boolean slow = now.isPresent() && now.equals(seen);
        seen = now;
        now.ifPresent(watch -> bar.setSelection((int) (watch.fraction() * NOTCHES)));
        if (slow != row.getVisible()) {
            GridCells.setShown(row, slow);
            row.getParent().layout(true, true);
        }
    }
}
