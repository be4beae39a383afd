package org.jeton.ui.stepping;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.state.Overlay;
import org.jeton.diagram.state.VisibleState;
import org.jeton.runtime.program.SourceText;
import org.jeton.ui.Ui;
import org.jeton.ui.Widgets;
import org.jeton.ui.canvas.Breadcrumb;
import org.jeton.ui.canvas.OverlayCanvas;
import org.jspecify.annotations.Nullable;

/** The canvas with a state over it. It cannot edit the net. */
public final class StateCanvas extends OverlayCanvas {
    private static final double LEGIBLE = 0.6;

    private record Shown(VisibleState visibleState, Set<Id.Shape> breakpoints) {}

    private @Nullable SourceText source;
    private @Nullable Shown shown;
    private Optional<Id> hovered = Optional.empty();
    private boolean fitted;
    private List<String> fittedTo = List.of();

    StateCanvas(Composite panel) {
        super(panel);
        control().addListener(SWT.MouseMove, event -> {
            var under = elementAt(event.x, event.y);
            if (!under.equals(hovered)) {
                hovered = under;
                explain();
            }
        });
        control().addListener(SWT.MenuDetect, _ -> {
            hovered = Optional.empty();
            explain();
        });
        control().addListener(SWT.Resize, _ -> Ui.later(this::fitOnce));
    }

    Optional<VisibleState> visibleState() {
        return Optional.ofNullable(shown).map(Shown::visibleState);
    }

    /** The node or arc at a position in the control; a tag or a label stands for its element. */
    Optional<Id> elementAt(int x, int y) {
        return subjectAt(x, y).filter(id -> !(id instanceof Id.Shape shape && shape.isArea()));
    }

    String describe(Id id) {
        return source == null || shown == null ? "" : shown.visibleState().describe(id, source);
    }

    void show(NetSnapshot next, VisibleState visibleState, Set<Id.Shape> breakpoints) {
        var wanted = new Shown(visibleState, breakpoints);
        var before = net();
        boolean changed = !wanted.equals(shown);
        shown = wanted;
        if (before == null
                || !next.text().equals(before.text())
                || !next.used().equals(before.used())
                || scene().diagram().elements().isEmpty()) {
            source = next.source("");
            showNet(next);
        } else if (changed) {
            paintState();
        }
    }

    @Override
    protected void levelShown() {
        var trail = breadcrumb().steps().stream().map(Breadcrumb.Step::label).toList();
        fitted &= trail.equals(fittedTo);
        fittedTo = trail;
        fitOnce();
        paintState();
    }

    private void paintState() {
        if (shown != null) {
            setOverlay(Overlay.of(scene().diagram(), shown.visibleState(), shown.breakpoints()));
            explain();
        }
    }

    private void explain() {
        control()
                .setToolTipText(hovered.map(this::describe)
                        .filter(text -> !text.isEmpty())
                        .map(Widgets::plain)
                        .orElse(null));
    }

    private void fitOnce() {
        if (!fitted && net() != null && !control().isDisposed() && control().getSize().x > 100) {
            fitted = true;
            fit(LEGIBLE);
        }
    }
}
