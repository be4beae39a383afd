package org.jeton.diagram.change;

import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.JavaText;
import org.jeton.language.model.LayoutEntry;
import org.jeton.language.model.Line;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;

/** Renames a place, a transition or an area, wherever the net names it. */
public record Rename(Id.Shape shape, String name) implements Change {
    static String checked(String name) {
        var word = name.strip();
        if (!JavaText.isName(word) || SourceVersion.isKeyword(word)) {
            throw new Refusal("A name is a Java identifier. For other words, set a title.");
        }
        return word;
    }

    @Override
    public Plan plan(EditableNet source) {
        var word = checked(name);
        if (!word.equals(shape.name()) && source.names().contains(word)) {
            throw new Refusal("The net already has something called " + word + ".");
        }
        var uses = source.net().statements().stream()
                .flatMap(this::namesIn)
                .filter(use -> use.value().equals(shape.name()));
        return Plan.of(Stream.concat(Stream.of(source.name(shape)), uses)
                        .map(use -> new TextEdit(use.span(), word))
                        .toList())
                .selecting(new Id.Shape(shape.kind(), word));
    }

    private Stream<Text> namesIn(Statement statement) {
        return switch (statement) {
            case Statement.Transition transition
            when shape.isPlace() -> transition.lines(Line.Arc.class).stream().map(Line.Arc::place);
            case Statement.Preview preview when shape.isPlace() -> Stream.of(preview.place());
            case Statement.Invariant invariant when shape.isPlace() -> JavaText.names(invariant.condition()).stream();
            case Statement.Cost cost when shape.isTransition() -> Stream.of(cost.transition());
            case Statement.Trace trace when !shape.isArea() -> trace.targets().stream();
            case Statement.Layout layout -> layout.entries().stream().flatMap(this::namesIn);
            default -> Stream.empty();
        };
    }

    private Stream<Text> namesIn(LayoutEntry entry) {
        return switch (entry) {
            case LayoutEntry.Shape line -> line.kind() == shape.kind() ? Stream.of(line.name()) : Stream.empty();
            case LayoutEntry.Route route -> shape.isArea() ? Stream.empty() : Stream.of(route.from(), route.to());
        };
    }
}
