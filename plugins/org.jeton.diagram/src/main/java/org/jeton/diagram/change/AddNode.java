package org.jeton.diagram.change;

import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.LayoutEdits;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.StatementEdits;
import org.jeton.diagram.edit.TextLines;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.Layout;
import org.jeton.graphics.geometry.Point;
import org.jeton.language.model.LayoutEntry;
import org.jeton.language.model.Statement;
import org.jspecify.annotations.Nullable;

/** Adds a place or a transition with a fresh name, and an arc to it from {@code from} if that is given. */
public record AddNode(LayoutEntry.Kind kind, Point centre, Id.@Nullable Shape from) implements Change {
    public static AddNode place(Point centre) {
        return new AddNode(LayoutEntry.Kind.PLACE, centre, null);
    }

    public static AddNode transition(Point centre) {
        return new AddNode(LayoutEntry.Kind.TRANSITION, centre, null);
    }

    /** The node that can follow another. */
    public static AddNode after(Id.Shape from, Point centre) {
        return new AddNode(from.isPlace() ? LayoutEntry.Kind.TRANSITION : LayoutEntry.Kind.PLACE, centre, from);
    }

    @Override
    public Plan plan(EditableNet source) {
        boolean place = kind == LayoutEntry.Kind.PLACE;
        var id = new Id.Shape(kind, EditableNet.freshName(place ? "p" : "t", source.names()));
        var statements = new StatementEdits(source);
        var plan = Plan.of(
                        place
                                ? statements.add(Statement.Place.class, "place " + id.name() + ": int;")
                                : statements.add(
                                        Statement.Transition.class, TextLines.block("transition " + id.name(), "")))
                .and(new LayoutEdits(source)
                        .put(id, Layout.Placement.of(centre))
                        .edits());
        if (place) {
            plan = plan.then(new JoinArea(id.name()));
        }
        if (from != null) {
            plan = plan.then(new Connect(Id.Arc.between(from, id).orElseThrow()));
        }
        return plan.then(_ -> Plan.NOTHING.selecting(id));
    }
}
