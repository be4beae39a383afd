package org.jeton.diagram.change;

import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.StatementEdits;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.geometry.Box;
import org.jeton.language.model.Statement;

/** Moves a place's statement into the area that the place is drawn in, or out of the one that it has left. */
record JoinArea(String place) implements Change {
    /** Adds this change to a plan, for every place that is drawn within some bounds. */
    static Plan within(Box bounds, EditableNet source, Plan plan) {
        var result = plan;
        for (var place : source.diagram().all(Element.Place.class)) {
            if (bounds.contains(place.bounds().centre())) {
                result = result.then(new JoinArea(place.id().name()));
            }
        }
        return result;
    }

    @Override
    public Plan plan(EditableNet source) {
        var id = Id.place(place);
        var centre = source.element(id).bounds().centre();
        var current = source.diagram().all(Element.Area.class).stream()
                .filter(area -> area.places().contains(id))
                .findFirst();
        var wanted = source.diagram().areaAt(centre);
        if (current.equals(wanted) || source.place(place).isPort()) {
            return Plan.NOTHING;
        }
        var statements = new StatementEdits(source);
        var statement = source.place(place);
        var text = source.lines().extract(statements.documented(statement));
        return Plan.of(statements.remove(statement))
                .then(rest -> Plan.of(
                        wanted.isPresent()
                                ? rest.lines()
                                        .insertInto(
                                                rest.area(wanted.get().id().name())
                                                        .span(),
                                                text)
                                : new StatementEdits(rest).add(Statement.Place.class, text)));
    }
}
