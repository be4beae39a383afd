package org.jeton.ui.canvas.policy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.GraphicalEditPart;
import org.eclipse.gef.editpolicies.SelectionHandlesEditPolicy;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.picture.Notation;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.jeton.ui.canvas.scene.Scene;
import org.jeton.ui.canvas.tool.ArcTool;
import org.jeton.ui.canvas.tool.BendTracker;
import org.jeton.ui.canvas.tool.CornerTracker;
import org.jeton.ui.canvas.tool.EndTracker;
import org.jeton.ui.canvas.tool.TraceTool;
import org.jspecify.annotations.Nullable;

/** Gives the primary selection its handles: corners, ends and bends, and a node's arrow and tracing label. */
@SuppressWarnings("unchecked") // The inherited getAdapter predates generics.
public final class GripsPolicy extends SelectionHandlesEditPolicy {
    private final Scene scene;
    private @Nullable Element shown;

    public GripsPolicy(Scene scene) {
        this.scene = scene;
    }

    /** Moves the handles along with an element that has changed. */
    public void refresh() {
        if (getHost().getSelected() == EditPart.SELECTED_PRIMARY
                && element().isPresent()
                && !element().get().equals(shown)) {
            addSelectionHandles();
        }
    }

    @Override
    protected void showPrimarySelection() {
        addSelectionHandles();
    }

    @Override
    protected void showSelection() {
        removeSelectionHandles();
    }

    @Override
    protected List<Grip> createSelectionHandles() {
        shown = element().orElse(null);
        var grips = new ArrayList<Grip>();
        if (shown instanceof Element.Arc arc) {
            addArcGrips(grips, arc);
        } else if (shown instanceof Element.Shape shape) {
            addShapeGrips(grips, shape);
        }
        return grips;
    }

    private void addShapeGrips(List<Grip> grips, Element.Shape shape) {
        var box = shape.bounds();
        if (!shape.id().isArea()) {
            grips.add(grip(arrowSpot(shape), Grip.Style.ARROW, () -> new ArcTool(scene, shape.id())));
            grips.add(grip(
                    Notation.traceSpot(shape),
                    shape.isTraced() ? Grip.Style.TRACED : Grip.Style.UNTRACED,
                    () -> new TraceTool(scene, shape.id())));
        }
        if (!shape.id().isPlace()) {
            for (int x : new int[] {box.x(), box.right()}) {
                for (int y : new int[] {box.y(), box.bottom()}) {
                    // That corner has the tracing label.
                    if (shape.id().isTransition() && x == box.right() && y == box.y()) {
                        continue;
                    }
                    var opposite = new Point(box.x() + box.right() - x, box.y() + box.bottom() - y);
                    grips.add(
                            grip(new Point(x, y), Grip.Style.HOLLOW, () -> new CornerTracker(scene, shape, opposite)));
                }
            }
        }
    }

    /** Right of the node, and past an output's number if one is there. */
    private Point arrowSpot(Element.Shape node) {
        var spot = new Point(node.bounds().right() + 14, node.bounds().centre().y());
        var room = Box.spanning(spot, spot).grown(6);
        return scene.arcsFrom(node.id()).stream()
                .flatMap(id -> scene.diagram().find(id).stream())
                .map(Element.Arc.class::cast)
                .filter(arc -> !arc.order().isEmpty() && arc.orderBounds().overlap(room) > 0)
                .findFirst()
                .map(arc -> new Point(arc.orderBounds().right() + 11, spot.y()))
                .orElse(spot);
    }

    private void addArcGrips(List<Grip> grips, Element.Arc arc) {
        var points = arc.path().points();
        grips.add(grip(points.getFirst(), Grip.Style.SOLID, () -> new EndTracker(scene, arc, true)));
        grips.add(grip(points.getLast(), Grip.Style.SOLID, () -> new EndTracker(scene, arc, false)));
        for (int i = 1; i < points.size(); i++) {
            int index = i;
            var middle = Box.spanning(points.get(i - 1), points.get(i)).centre();
            grips.add(grip(middle, Grip.Style.HOLLOW, () -> new BendTracker(scene, arc, index, true)));
            if (i < points.size() - 1) {
                grips.add(grip(points.get(i), Grip.Style.SOLID, () -> new BendTracker(scene, arc, index, false)));
            }
        }
    }

    private Grip grip(Point at, Grip.Style style, Supplier<DragTracker> tracker) {
        return new Grip((GraphicalEditPart) getHost(), scene, at, style, tracker);
    }

    private Optional<Element> element() {
        return scene.diagram().find((Id) getHost().getModel());
    }
}
