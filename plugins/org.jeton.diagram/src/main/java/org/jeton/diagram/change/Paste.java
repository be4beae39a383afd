package org.jeton.diagram.change;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.edit.AppliedChange;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.LayoutEdits;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.edit.StatementEdits;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.Layout;
import org.jeton.graphics.geometry.Point;
import org.jeton.language.model.Statement;

/** Adds the places, transitions and areas of a text, under fresh names where theirs are taken. */
public record Paste(String text) implements Change {
    private static final Point STEP = new Point(30, 30);

    @Override
    public Plan plan(EditableNet source) {
        var clip = renamed(source);
        var statements = new StatementEdits(source);
        var edits = new ArrayList<TextEdit>();
        for (var statement : clip.net().statements()) {
            if (statement instanceof Statement.Node || statement instanceof Statement.Area) {
                var span = new StatementEdits(clip).documented(statement);
                edits.add(statements.add(statement.getClass(), clip.lines().extract(span)));
            }
        }
        var pasted = clip.diagram().layout();
        var offset = offset(source, pasted);
        var layout = new LayoutEdits(source);
        pasted.shapes().forEach((id, placement) -> layout.put(id, placement.moved(offset)));
        pasted.routes().forEach((id, route) -> layout.put(id, route.moved(offset)));
        edits.addAll(layout.edits());
        var joins =
                pasted.shapes().keySet().stream().filter(Id.Shape::isPlace).<Change>map(id -> new JoinArea(id.name()));
        return new Plan(edits, List.copyOf(pasted.shapes().keySet()), joins.toList());
    }

    private EditableNet renamed(EditableNet source) {
        var whole = NetSnapshot.of(text);
        var clip = whole.net() != null ? whole : NetSnapshot.of("net Clip;\n" + text);
        if (clip.diagram().elements().isEmpty()) {
            throw new Refusal("The clipboard holds no places or transitions.");
        }
        var taken = source.names();
        var clashes = clip.diagram().layout().shapes().keySet().stream()
                .filter(id -> taken.contains(id.name()))
                .toList();
        taken.addAll(EditableNet.of(clip).names());
        // The renames touch different names, so one parse serves them all.
        var edits = new ArrayList<TextEdit>();
        for (var id : clashes) {
            var name = EditableNet.freshName(id.name().replaceFirst("\\d+$", ""), taken);
            taken.add(name);
            edits.addAll(new Rename(id, name).plan(EditableNet.of(clip)).edits());
        }
        return EditableNet.of(
                AppliedChange.of(clip, _ -> Plan.of(edits), "Clip").snapshot());
    }

    /** Steps aside until no pasted shape hides one that is there. */
    private static Point offset(EditableNet source, Layout pasted) {
        var taken = source.diagram().layout().shapes().values().stream()
                .map(Layout.Placement::at)
                .collect(Collectors.toSet());
        return Stream.iterate(Point.ORIGIN, STEP::plus)
                .filter(offset -> pasted.shapes().values().stream()
                        .noneMatch(placement -> taken.contains(placement.at().plus(offset))))
                .findFirst()
                .orElseThrow();
    }
}
