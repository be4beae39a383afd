package org.jeton.diagram.change;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.LayoutEdits;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.edit.StatementEdits;
import org.jeton.diagram.edit.TextLines;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.JavaText;
import org.jeton.diagram.model.Layout;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaWords;

/** What goes into a module that is made of a selection. */
final class ExtractedPart {
    /** The nodes that move. */
    final Set<Id.Shape> shapes = new LinkedHashSet<>();
    /** Their statements, and the labels that are only about them, in written order. */
    final List<Statement> moved;

    final List<Statement.Place> ports;
    /** Those of the module around it that it uses. */
    final List<Statement.Parameter> parameters;
    /** The identifiers in the module. */
    final Set<String> words = new HashSet<>();

    private final EditableNet source;
    private final List<Statement.Group> groups = new ArrayList<>();

    ExtractedPart(EditableNet source, List<Id.Shape> selection) {
        this.source = source;
        selection.stream().filter(id -> id.isTransition() || id.isSubnet()).forEach(shapes::add);
        if (shapes.isEmpty()) {
            throw new Refusal("Select the transitions or subnets that the module is to hold.");
        }
        var arcs = source.diagram().all(Element.Arc.class).stream()
                .map(Element.Arc::id)
                .collect(Collectors.partitioningBy(
                        arc -> shapes.contains(arc.box()), Collectors.mapping(Id.Arc::place, Collectors.toSet())));
        source.net().statements(Statement.Place.class).stream()
                .filter(place -> !place.isPort())
                .map(place -> Id.place(place.name().value()))
                .filter(id -> selection.contains(id)
                        && !Objects.requireNonNull(arcs.get(false)).contains(id.name()))
                .forEach(shapes::add);
        ports = source.net().places().stream()
                .filter(place -> Objects.requireNonNull(arcs.get(true))
                                .contains(place.name().value())
                        && !shapes.contains(Id.place(place.name().value())))
                .toList();
        var names = shapes.stream().map(Id.Shape::name).collect(Collectors.toSet());
        moved = source.net().statements().stream()
                .filter(statement -> !subjects(statement).isEmpty()
                        && subjects(statement).stream()
                                .allMatch(it ->
                                        names.contains(it.parts().getFirst().value())))
                .toList();
        moved.forEach(statement -> note(statement.span()));
        ports.forEach(port -> note(port.type().span()));
        for (var group : source.net().groups().reversed()) {
            if (words.contains(group.name().value())) {
                groups.addFirst(group);
                note(group.span());
            }
        }
        parameters = source.module().stream()
                .flatMap(module -> module.body().parameters().stream())
                .filter(it -> words.contains(it.name().value()))
                .toList();
        parameters.forEach(parameter -> note(parameter.type().span()));
        source.module().stream()
                .flatMap(module -> module.body().statements(Statement.Java.class).stream())
                .flatMap(block -> JavaText.memberNames(block.members().value()).stream())
                .filter(words::contains)
                .findFirst()
                .ifPresent(member -> {
                    throw new Refusal(
                            "The selection uses " + member
                                    + " from this module's java block, which the new module would not see. Move that to a java block of the file.");
                });
    }

    private void note(Span span) {
        words.addAll(JavaWords.all(source.lines().slice(span)));
    }

    private static List<Text> subjects(Statement statement) {
        return switch (statement) {
            case Statement.Node node -> List.of(node.name());
            case Statement.Trace trace -> trace.targets();
            case Statement.Preview preview -> List.of(preview.place());
            case Statement.Cost cost -> List.of(cost.transition());
            default -> List.of();
        };
    }

    /** Whether a mention is in a statement that stays, other than the layout. */
    boolean isLeftBehind(int offset) {
        return offset < source.text().length()
                && Stream.concat(moved.stream(), source.net().statements(Statement.Layout.class).stream())
                        .noneMatch(statement -> statement.span().contains(offset));
    }

    Layout layout() {
        var placements = new LinkedHashMap<>(source.diagram().layout().shapes());
        placements
                .keySet()
                .removeIf(id -> !shapes.contains(id)
                        && ports.stream()
                                .noneMatch(
                                        port -> id.equals(Id.place(port.name().value()))));
        var routes = new LinkedHashMap<>(source.diagram().layout().routes());
        routes.keySet().removeIf(arc -> !shapes.contains(arc.box()));
        return new Layout(placements, routes);
    }

    String body() {
        var statements = new StatementEdits(source);
        var heads = Stream.of(
                        parameters.stream()
                                .map(it -> "param " + it.type().value() + " "
                                        + it.name().value() + ";"),
                        ports.stream()
                                .map(it -> "port " + it.name().value() + ": "
                                        + it.type().value() + ";"),
                        groups.stream().map(it -> source.lines().extract(it.span())))
                .flatMap(lines -> lines)
                .collect(Collectors.joining("\n"));
        return Stream.of(
                        Stream.of(heads),
                        moved.stream().map(it -> source.lines().extract(statements.documented(it))),
                        Stream.of(TextLines.block(
                                "layout",
                                String.join("\n", LayoutEdits.entries(layout()).values()))))
                .flatMap(parts -> parts)
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("\n\n"));
    }
}
