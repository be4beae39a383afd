package org.jeton.ui.canvas;

import java.util.Comparator;
import java.util.List;
import org.eclipse.gef.GraphicalViewer;
import org.eclipse.gef.ui.parts.GraphicalViewerKeyHandler;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.KeyEvent;
import org.jeton.diagram.change.Move;
import org.jeton.diagram.geometry.Point;
import org.jeton.diagram.layout.Snap;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;

/** The keys of the canvas that are no commands of the workbench: they must not reach text fields. */
final class CanvasKeys extends GraphicalViewerKeyHandler {
    private final NetCanvas canvas;

    CanvasKeys(NetCanvas canvas, GraphicalViewer viewer) {
        super(viewer);
        this.canvas = canvas;
    }

    @Override
    public boolean keyPressed(KeyEvent event) {
        var selection = canvas.selection();
        var host = canvas.scene().host();
        int step = (event.stateMask & SWT.SHIFT) == 0 ? Snap.GRID : 1;
        var nudge =
                switch (event.keyCode) {
                    case SWT.ARROW_LEFT -> new Point(-step, 0);
                    case SWT.ARROW_RIGHT -> new Point(step, 0);
                    case SWT.ARROW_UP -> new Point(0, -step);
                    case SWT.ARROW_DOWN -> new Point(0, step);
                    default -> null;
                };
        if (selection.isEmpty()) {
            return super.keyPressed(event);
        } else if (nudge != null && (event.stateMask & SWT.MOD1) != 0) {
            selectNeighbour(selection.getLast(), nudge);
        } else if (nudge != null) {
            host.submit(Move.by(selection, nudge));
        } else if (event.character == SWT.DEL || event.character == SWT.BS) {
            canvas.deleteSelection();
        } else if (event.character == SWT.CR) {
            host.edit(selection.getLast(), null);
        } else if (event.character == SWT.ESC) {
            canvas.select(List.of());
        } else {
            return super.keyPressed(event);
        }
        return true;
    }

    /** Goes to the nearest node or arc that lies mostly in a direction. */
    private void selectNeighbour(Id from, Point direction) {
        var diagram = canvas.scene().diagram();
        var origin = middle(diagram.find(from).orElseThrow());
        diagram.elements().values().stream()
                .filter(element -> !(element instanceof Element.Label))
                .filter(element -> {
                    var way = middle(element).minus(origin);
                    return way.x() * direction.x() + way.y() * direction.y()
                            > Math.abs(way.x() * direction.y() - way.y() * direction.x());
                })
                .min(Comparator.comparingDouble(element -> middle(element).distanceTo(origin)))
                .ifPresent(element -> canvas.reveal(element.id()));
    }

    private static Point middle(Element element) {
        return element instanceof Element.Arc arc
                ? arc.path().at(0.5).point()
                : element.bounds().centre();
    }
}
