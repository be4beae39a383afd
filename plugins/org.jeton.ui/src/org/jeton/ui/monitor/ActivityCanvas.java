package org.jeton.ui.monitor;

import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.state.ActivityOverlay;
import org.jeton.diagram.state.Overlay;
import org.jeton.runtime.state.Outline;
import org.jeton.ui.Ui;
import org.jeton.ui.canvas.OverlayCanvas;
import org.jeton.viewer.RunProgress;

/** The net, with how busy each part of it is. */
public final class ActivityCanvas extends OverlayCanvas {
    private static final double LEGIBLE = 0.45;

    private Function<Id, String> tips = _ -> "";

    ActivityCanvas(Composite panel) {
        super(panel);
        control().addListener(SWT.MouseMove, event -> showTip(event.x, event.y));
        control().addListener(SWT.Resize, _ -> Ui.later(this::refit));
    }

    @Override
    protected void levelShown() {
        refit();
    }

    void show(Overlay next, Outline outline, RunProgress progress) {
        setOverlay(next);
        tips = id -> ActivityOverlay.describe(scene().diagram(), id, outline, progress);
    }

    private void showTip(int x, int y) {
        var tip = subjectAt(x, y).map(tips).filter(text -> !text.isEmpty());
        control().setToolTipText(tip.orElse(null));
    }

    private void refit() {
        if (!control().isDisposed() && control().getSize().x > 100) {
            fit(LEGIBLE);
        }
    }
}
