package org.jeton.diagram.change;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.geometry.Point;

/** Lines nodes up with the first of them, or spaces them evenly between the outer two. */
public record Align(List<Id.Shape> shapes, Way way) implements Change {
    /** How the centres end up. */
    public enum Way {
        ROW,
        COLUMN,
        EVENLY_ACROSS,
        EVENLY_DOWN
    }

    @Override
    public Plan plan(EditableNet source) {
        boolean alongX = way == Way.COLUMN || way == Way.EVENLY_ACROSS;
        boolean evenly = way == Way.EVENLY_ACROSS || way == Way.EVENLY_DOWN;
        ToIntFunction<Id.Shape> position = id -> {
            var centre = source.element(id).bounds().centre();
            return alongX ? centre.x() : centre.y();
        };
        var order = evenly
                ? shapes.stream().sorted(Comparator.comparingInt(position)).toList()
                : shapes;
        var offsets = new LinkedHashMap<Id, Point>();
        for (int i = 1; i < order.size(); i++) {
            int first = position.applyAsInt(order.getFirst());
            int step = evenly ? (position.applyAsInt(order.getLast()) - first) * i / (order.size() - 1) : 0;
            int shift = first + step - position.applyAsInt(order.get(i));
            offsets.put(order.get(i), alongX ? new Point(shift, 0) : new Point(0, shift));
        }
        return new Move(offsets).plan(source);
    }
}
