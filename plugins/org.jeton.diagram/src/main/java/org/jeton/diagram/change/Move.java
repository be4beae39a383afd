package org.jeton.diagram.change;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.LayoutEdits;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.Layout;
import org.jeton.graphics.geometry.Point;

/** Moves shapes and labels, each by its own offset. An area takes its places along, and a place joins the area that it lands in. */
public record Move(Map<Id, Point> offsets) implements Change {
    public static Move by(Collection<? extends Id> ids, Point offset) {
        var offsets = new LinkedHashMap<Id, Point>();
        ids.forEach(id -> offsets.put(id, offset));
        return new Move(offsets);
    }

    @Override
    public Plan plan(EditableNet source) {
        var shapes = new LinkedHashMap<Id.Shape, Point>();
        offsets.forEach((id, offset) -> {
            if (source.element(id) instanceof Element.Shape shape) {
                shapes.put(shape.id(), offset);
                if (shape instanceof Element.Area area) {
                    area.places().forEach(place -> shapes.putIfAbsent(place, offset));
                }
            }
        });
        var layout = new LayoutEdits(source);
        shapes.forEach((id, offset) -> layout.put(id, source.placement(id).moved(offset)));
        source.diagram().layout().routes().forEach((arc, route) -> {
            var offset = shapes.get(arc.source());
            if (offset != null && offset.equals(shapes.get(arc.target()))) {
                layout.put(arc, route.moved(offset));
            }
        });
        offsets.forEach((id, offset) -> {
            if (source.element(id) instanceof Element.Label label
                    && !follows(label.id().owner(), shapes.keySet())) {
                moveLabel(source, layout, label, offset);
            }
        });
        var plan = Plan.of(layout.edits());
        if (!source.diagram().all(Element.Area.class).isEmpty()) {
            for (var id : shapes.keySet()) {
                plan = id.isPlace() && offsets.containsKey(id) ? plan.then(new JoinArea(id.name())) : plan;
            }
        }
        return plan;
    }

    private static boolean follows(Id owner, Set<Id.Shape> moving) {
        return owner instanceof Id.Arc arc ? moving.stream().anyMatch(arc::touches) : moving.contains(owner);
    }

    private static void moveLabel(EditableNet source, LayoutEdits layout, Element.Label label, Point offset) {
        var wanted = label.bounds().centre().plus(offset).minus(label.anchor());
        if (label.id().owner() instanceof Id.Arc arc) {
            layout.put(
                    arc, new Layout.Route(source.diagram().layout().route(arc).bends(), wanted));
        } else if (label.id().owner() instanceof Id.Shape shape
                && label.id().role().isMovable()) {
            var old = source.placement(shape);
            layout.put(shape, new Layout.Placement(old.at(), old.size(), wanted, old.note()));
        }
    }
}
