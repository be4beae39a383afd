package org.jeton.diagram.change;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.LayoutEdits;
import org.jeton.diagram.edit.Mentions;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.edit.StatementEdits;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.diagram.edit.TextLines;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.Layout;
import org.jeton.graphics.geometry.Box;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;

/** Moves some nodes into a new module, and puts a subnet of it in their place. A place that the rest uses too becomes a port. */
public record ExtractModule(List<Id.Shape> selection, String name) implements Change {
    @Override
    public Plan plan(EditableNet source) {
        var module = Rename.checked(name);
        if (source.moduleNames().contains(module)) {
            throw new Refusal("There is already a module called " + module + ".");
        }
        var part = new ExtractedPart(source, selection);
        var subnet = Id.subnet(AddSubnet.nameFor(module, source.names()));
        var statements = new StatementEdits(source);
        var types = source.module().stream()
                .flatMap(it -> it.typeParameters().stream())
                .map(Text::value)
                .filter(part.words::contains)
                .collect(Collectors.joining(", "));
        var head = module + (types.isEmpty() ? "" : "<" + types + ">");
        var settings = Stream.concat(
                        part.ports.stream().map(Statement.Place::name),
                        part.parameters.stream().map(Statement.Parameter::name))
                .map(it -> it.value() + " = " + it.value() + ";");
        var edits = new ArrayList<TextEdit>();
        var first = part.moved.stream()
                .filter(it -> it instanceof Statement.Transition || it instanceof Statement.Subnet)
                .findFirst()
                .orElseThrow();
        var use = TextLines.block("subnet " + subnet.name() + ": " + head, settings.collect(Collectors.joining("\n")));
        part.moved.forEach(statement -> edits.addAll(
                statement.equals(first)
                        ? List.of(source.lines().replace(statements.documented(first), use))
                        : statements.remove(statement)));
        var mentions = new Mentions(source.ports());
        var layout = new LayoutEdits(source)
                .put(
                        subnet,
                        Layout.Placement.of(part.shapes.stream()
                                .map(id -> source.element(id).bounds())
                                .reduce(Box::union)
                                .orElseThrow()
                                .centre()));
        part.layout().routes().keySet().forEach(layout::remove);
        for (var id : part.shapes) {
            layout.remove(id);
            mentions.of(source.name(id)).stream()
                    .filter(mention -> part.isLeftBehind(mention.offset()))
                    .forEach(mention -> edits.add(TextEdit.insert(mention.offset(), subnet.name() + ".")));
        }
        var declaration = TextLines.block("module " + head, part.body());
        return Plan.of(edits)
                .and(layout.edits())
                .then(rest -> Plan.of(declare(rest, declaration)))
                .selecting(subnet);
    }

    private static TextEdit declare(EditableNet source, String declaration) {
        return source.module()
                .map(around -> source.lines().insertAfter(around.span(), "\n" + declaration))
                .orElseGet(() -> new StatementEdits(source).add(Statement.Module.class, declaration));
    }
}
