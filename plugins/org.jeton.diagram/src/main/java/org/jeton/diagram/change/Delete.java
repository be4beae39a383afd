package org.jeton.diagram.change;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Collectors;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.LayoutEdits;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.StatementEdits;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.diagram.edit.TextLines;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.JavaText;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;

/** Deletes elements, with the arcs, labels, previews and costs that name them. An area's places stay. */
public record Delete(List<? extends Id> ids) implements Change {
    @Override
    public Plan plan(EditableNet source) {
        var deleted = ids.stream()
                .filter(id -> !(id instanceof Id.Label))
                .<Id>map(id -> source.element(id).id())
                .collect(Collectors.toCollection(LinkedHashSet::new));
        source.diagram().all(Element.Arc.class).stream()
                .map(Element.Arc::id)
                .filter(arc -> deleted.contains(arc.source()) || deleted.contains(arc.target()))
                .forEach(deleted::add);
        var layout = new LayoutEdits(source);
        var statements = new StatementEdits(source);
        var edits = new ArrayList<TextEdit>();
        var nodes = new HashSet<String>();
        var areas = new ArrayList<Id.Shape>();
        for (var id : deleted) {
            if (id instanceof Id.Shape area && area.isArea()) {
                areas.add(area);
                continue;
            }
            layout.remove(id);
            if (id instanceof Id.Shape node) {
                nodes.add(node.name());
                edits.addAll(statements.remove(source.statement(node)));
            } else if (id instanceof Id.Arc arc && arc.ofSubnet()) {
                source.settingsOf(arc)
                        .forEach(setting -> edits.add(source.lines().remove(setting.span())));
            } else if (id instanceof Id.Arc arc) {
                source.linesOf(arc).forEach(line -> edits.add(source.lines().remove(line.span())));
            }
        }
        source.net()
                .statements()
                .forEach(statement -> edits.addAll(
                        switch (statement) {
                            case Statement.Trace trace -> statements.untrace(trace, nodes);
                            case Statement.Preview preview
                            when nodes.contains(
                                    preview.place().parts().getFirst().value()) -> statements.remove(preview);
                            case Statement.Cost cost
                            when nodes.contains(
                                    cost.transition().parts().getFirst().value()) -> statements.remove(cost);
                            default -> List.of();
                        }));
        var plan = Plan.of(edits).and(layout.edits());
        for (var area : areas) {
            plan = plan.then(rest -> unwrap(rest, area));
        }
        return plan;
    }

    private static Plan unwrap(EditableNet source, Id.Shape id) {
        var area = source.area(id.name());
        var statements = new StatementEdits(source);
        int brace = JavaText.indexOf(
                source.text(), '{', area.ranks().span().end(), area.span().end());
        var inside = TextLines.dedent(
                source.lines().slice(new Span(brace + 1, area.span().end() - 1)));
        var plan = Plan.of(new LayoutEdits(source).remove(id).edits());
        if (inside.isEmpty()) {
            return plan.and(statements.remove(area));
        }
        // A line comment at the end would swallow whatever follows the area on its line.
        boolean lastOnLine = source.text()
                .substring(area.span().end())
                .lines()
                .findFirst()
                .orElse("")
                .isBlank();
        return plan.and(
                List.of(source.lines().replace(statements.documented(area), lastOnLine ? inside : inside + "\n")));
    }
}
