package org.jeton.diagram.change;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.LayoutEdits;
import org.jeton.diagram.edit.Mentions;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.edit.StatementEdits;
import org.jeton.diagram.layout.DiagramBuilder;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.geometry.Box;
import org.jeton.language.model.Statement;

/** Writes a subnet's module in its place. A module of the same file goes if nothing else there uses it and the file is a net. */
public record InlineSubnet(String name) implements Change {
    @Override
    public Plan plan(EditableNet source) {
        var subnet = source.subnet(name);
        var module = source.ports()
                .moduleOf(subnet)
                .orElseThrow(() -> new Refusal(
                        "There is no module called " + subnet.module().value() + "."));
        var part = new InlinedPart(source, subnet, module);
        var id = Id.subnet(name);
        var layout = new LayoutEdits(source).remove(id);
        source.diagram().all(Element.Arc.class).stream()
                .map(Element.Arc::id)
                .filter(arc -> arc.touches(id))
                .forEach(layout::remove);
        var inner = DiagramBuilder.build(source.ports(), module.body());
        var own = inner.all(Element.Shape.class).stream()
                .filter(shape ->
                        !(shape instanceof Element.Place place && place.traits().contains(Element.Trait.PORT)))
                .toList();
        var centre = source.element(id).bounds().centre();
        var offset = own.stream()
                .map(Element::bounds)
                .reduce(Box::union)
                .map(box -> centre.minus(box.centre()))
                .orElse(centre);
        var added = new ArrayList<Id>();
        for (var shape : own) {
            var renamed = new Id.Shape(shape.id().kind(), part.nameOf(shape.id().name()));
            layout.put(
                    renamed,
                    Objects.requireNonNull(inner.layout().shapes().get(shape.id()))
                            .moved(offset));
            added.add(renamed);
        }
        inner.layout()
                .routes()
                .forEach((arc, route) -> layout.put(
                        new Id.Arc(
                                part.nameOf(arc.place()), part.nameOf(arc.transition()), arc.output(), arc.ofSubnet()),
                        route.moved(offset)));
        var statements = new StatementEdits(source);
        var edits = new ArrayList<>(part.editsOutside());
        edits.add(source.lines().replace(statements.documented(subnet), part.text()));
        var plan = new Plan(edits, added, List.of()).and(layout.edits());
        for (var target : part.missingImports()) {
            plan = plan.then(rest ->
                    Plan.of(new StatementEdits(rest.asFile()).add(Statement.Import.class, "import " + target + ";")));
        }
        boolean unused = module.file().index() == 0
                && !source.file().isModuleFile()
                && new Mentions(source.ports()).of(module.body().name()).size() == 2;
        return unused
                ? plan.then(rest -> Plan.of(new StatementEdits(rest.asFile())
                        .remove(rest.ports()
                                .files()
                                .modulesIn(rest.ports().files().main())
                                .getOrDefault(module.name(), module)
                                .syntax())))
                : plan;
    }
}
