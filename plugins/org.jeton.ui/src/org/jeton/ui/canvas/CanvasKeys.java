package org.jeton.ui.canvas;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.gef.GraphicalViewer;
import org.eclipse.gef.ui.parts.GraphicalViewerKeyHandler;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.KeyEvent;
import org.jeton.diagram.change.AddNode;
import org.jeton.diagram.change.Connect;
import org.jeton.diagram.change.Move;
import org.jeton.diagram.layout.Snap;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.geometry.Point;

/** The keys of the canvas that are no commands of the workbench: they must not reach text fields. */
final class CanvasKeys extends GraphicalViewerKeyHandler {
    /** How far a node made by the keyboard stands from the one before it. */
    private static final int PITCH = 200;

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
        var nodes = canvas.selectedShapes().stream()
                .filter(shape -> !shape.isArea())
                .toList();
        if (event.character == 'n') {
            addNext(nodes);
        } else if (event.character == 'c' && nodes.size() == 2) {
            Id.Arc.between(nodes.getFirst(), nodes.getLast()).map(Connect::new).ifPresent(host::submit);
        } else if (selection.isEmpty()) {
            return super.keyPressed(event);
        } else if (nudge != null && (event.stateMask & SWT.MOD1) != 0) {
            neighbour(selection.getLast(), nudge).ifPresent(next -> {
                canvas.reveal(next);
                if ((event.stateMask & SWT.SHIFT) != 0) {
                    canvas.select(Stream.concat(selection.stream(), Stream.of(next))
                            .distinct()
                            .toList());
                }
            });
        } else if (nudge != null) {
            host.submit(Move.by(selection, nudge));
        } else if (event.character == SWT.DEL || event.character == SWT.BS) {
            canvas.deleteSelection();
        } else if (event.character == SWT.CR) {
            host.edit(selection.getLast(), null);
        } else {
            return super.keyPressed(event);
        }
        return true;
    }

    /** Adds the node that follows the selected one, or else a place, at the first free spot. */
    private void addNext(List<Id.Shape> nodes) {
        var scene = canvas.scene();
        var start = nodes.isEmpty()
                ? canvas.visible().corner().plus(PITCH / 2, PITCH / 2)
                : middle(scene.diagram().find(nodes.getLast()).orElseThrow()).plus(PITCH, 0);
        var spot = Stream.iterate(start, point -> point.plus(0, PITCH / 2))
                .filter(point -> scene.nodeAt(point).isEmpty())
                .findFirst()
                .orElseThrow();
        scene.host().submit(nodes.isEmpty() ? AddNode.place(spot) : AddNode.after(nodes.getLast(), spot));
    }

    /** The nearest shape or arc that lies mostly in a direction. */
    private Optional<Id> neighbour(Id from, Point direction) {
        var diagram = canvas.scene().diagram();
        var origin = middle(diagram.find(from).orElseThrow());
        return diagram.elements().values().stream()
                .filter(element -> !(element instanceof Element.Label))
                .filter(element -> {
                    var way = middle(element).minus(origin);
                    return way.x() * direction.x() + way.y() * direction.y()
                            > Math.abs(way.x() * direction.y() - way.y() * direction.x());
                })
                .min(Comparator.comparingDouble(element -> middle(element).distanceTo(origin)))
                .map(Element::id);
    }

    private static Point middle(Element element) {
        return element instanceof Element.Arc arc
                ? arc.path().at(0.5).point()
                : element.bounds().centre();
    }
}
