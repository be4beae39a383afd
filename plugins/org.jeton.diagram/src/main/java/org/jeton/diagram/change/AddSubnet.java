package org.jeton.diagram.change;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.LayoutEdits;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.StatementEdits;
import org.jeton.diagram.edit.TextLines;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.Layout;
import org.jeton.graphics.geometry.Point;
import org.jeton.language.model.Statement;

/** Adds a subnet whose ports are yet to be bound. */
public record AddSubnet(String module, Point centre) implements Change {
    static String nameFor(String module, Set<String> taken) {
        var name = module.substring(0, 1).toLowerCase(Locale.ROOT) + module.substring(1);
        return taken.contains(name) || SourceVersion.isKeyword(name) ? EditableNet.freshName(name, taken) : name;
    }

    @Override
    public Plan plan(EditableNet source) {
        var id = Id.subnet(nameFor(module, source.names()));
        return Plan.of(new StatementEdits(source)
                        .add(Statement.Subnet.class, TextLines.block("subnet " + id.name() + ": " + module, "")))
                .and(new LayoutEdits(source)
                        .put(id, Layout.Placement.of(centre))
                        .edits())
                .then(rest -> new SetTypeArguments(
                                id.name(),
                                rest.ports().moduleOf(rest.subnet(id.name())).stream()
                                        .flatMap(found -> found.syntax().typeParameters().stream())
                                        .map(_ -> "Integer")
                                        .collect(Collectors.joining(", ")))
                        .plan(rest))
                .selecting(id);
    }
}
