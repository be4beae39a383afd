package org.jeton.ui.monitor;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.state.ActivityOverlay;
import org.jeton.diagram.state.Overlay;
import org.jeton.runtime.state.Outline;
import org.jeton.ui.Ui;
import org.jeton.ui.canvas.DiagramCanvas;
import org.jeton.ui.canvas.figure.Preview;
import org.jeton.viewer.RunProgress;

/** The net, with how busy each part of it is. */
public final class ActivityCanvas extends DiagramCanvas {
    private static final double LEGIBLE = 0.45;

    private final Preview figure = new Preview(255);
    private Overlay overlay = Overlay.EMPTY;
    private Function<Id, String> tips = _ -> "";

    ActivityCanvas(Composite panel) {
        super(panel);
        addOnTop(figure);
        control().addListener(SWT.MouseMove, event -> {
            var at = new org.eclipse.draw2d.geometry.Point(event.x, event.y);
            control()
                    .setToolTipText(overlay.tagAt(scene().toDiagram(at))
                            .or(() -> Optional.ofNullable(viewer().findObjectAt(at))
                                    .map(part -> part.getModel() instanceof Id id ? id.subject() : null))
                            .map(tips)
                            .filter(text -> !text.isEmpty())
                            .orElse(null));
        });
        control().addListener(SWT.Resize, _ -> Ui.later(this::refit));
    }

    public Overlay overlay() {
        return overlay;
    }

    void showNet(Diagram ground) {
        show(ground, List.of(), "");
        refit();
    }

    void show(Overlay next, Outline outline, RunProgress glance) {
        overlay = next;
        tips = id -> ActivityOverlay.describe(id, outline, glance);
        figure.show(next.marks());
    }

    private void refit() {
        if (!control().isDisposed() && control().getSize().x > 100) {
            fit(LEGIBLE);
        }
    }
}
