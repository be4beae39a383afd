package org.jeton.diagram.change;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.LayoutEdits;
import org.jeton.diagram.edit.StatementEdits;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.diagram.edit.TextLines;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.Layout;
import org.jeton.language.model.Line;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;

/** Copies shapes as text that can be pasted on a canvas, into a net's text, or anywhere else. */
public final class Clip {
    private Clip() {}

    /** An area brings its places. A transition keeps only its arcs to places that are copied too. */
    public static String of(EditableNet source, Collection<Id.Shape> selection) {
        var statements = new StatementEdits(source);
        var shapes = new LinkedHashSet<>(selection);
        var inAreas = selection.stream()
                .flatMap(
                        id -> source.element(id) instanceof Element.Area area ? area.places().stream() : Stream.empty())
                .toList();
        shapes.addAll(inAreas);
        var parts = new ArrayList<String>();
        for (var shape : source.diagram().all(Element.Shape.class)) {
            if (shapes.contains(shape.id()) && !inAreas.contains(shape.id())) {
                var statement = source.statement(shape.id());
                parts.add(withoutLooseArcs(source, statement, statements.documented(statement), shapes));
            }
        }
        var placements = new LinkedHashMap<>(source.diagram().layout().shapes());
        placements.keySet().retainAll(shapes);
        var routes = new LinkedHashMap<>(source.diagram().layout().routes());
        routes.keySet().removeIf(arc -> !shapes.contains(arc.source()) || !shapes.contains(arc.target()));
        parts.add(TextLines.block(
                "layout",
                String.join(
                        "\n",
                        LayoutEdits.entries(new Layout(placements, routes)).values())));
        return String.join("\n\n", parts) + "\n";
    }

    private static String withoutLooseArcs(EditableNet source, Statement statement, Span span, Set<Id.Shape> shapes) {
        if (!(statement instanceof Statement.Transition transition)) {
            return statement instanceof Statement.Place place && place.isPort()
                    ? "place" + source.lines().extract(new Span(place.span().start() + "port".length(), span.end()))
                    : source.lines().extract(span);
        }
        var removals = transition.lines(Line.Arc.class).stream()
                .filter(line -> !shapes.contains(Id.place(line.place().value())))
                .map(line -> source.lines().remove(line.span()))
                .toList();
        var text = TextEdit.apply(source.text().substring(0, span.end()), TextEdit.inSequence(removals));
        return new TextLines(text).extract(new Span(span.start(), text.length()));
    }
}
