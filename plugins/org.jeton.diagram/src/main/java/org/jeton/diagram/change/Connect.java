package org.jeton.diagram.change;

import java.util.Comparator;
import java.util.stream.Stream;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.LayoutEdits;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.model.ArcKeyword;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.JavaText;
import org.jeton.language.model.Line;
import org.jeton.language.model.LineOption;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;

/** Adds a line to an arc, which makes the arc if it is new. An input binds a fresh variable, and an output uses one. */
public record Connect(Id.Arc arc) implements Change {
    @Override
    public Plan plan(EditableNet source) {
        if (arc.ofSubnet()) {
            return bind(source);
        }
        var transition = source.transition(arc.transition());
        var inscription = arc.output() ? output(source, transition) : freshVariable(source, transition);
        var keyword = arc.output() ? ArcKeyword.OUT : ArcKeyword.IN;
        return Plan.of(SetInscription.add(source, arc, keyword, inscription))
                .and(new LayoutEdits(source).edits())
                .selecting(arc);
    }

    /** Takes the first unbound port that goes this way, or else the first of all. */
    private Plan bind(EditableNet source) {
        var subnet = source.subnet(arc.transition());
        var port = source.ports().of(subnet).stream()
                .filter(it -> it.setting().isEmpty())
                .min(Comparator.comparing(it -> it.isOutput() != arc.output()))
                .orElseThrow(() ->
                        new Refusal("All ports of " + arc.transition() + " are bound. Move one of its arcs instead."));
        return new SetSetting(arc.transition(), port.name(), arc.place())
                .plan(source)
                .and(new LayoutEdits(source).edits())
                .selecting(port.isOutput() == arc.output() ? arc : arc.opposite());
    }

    private String output(EditableNet source, Statement.Transition transition) {
        var type = source.place(arc.place()).type().value();
        var variables = transition.lines(Line.Input.class).stream()
                .filter(Line.Input::binds)
                .toList();
        var alike = source.net().places().stream()
                .filter(place -> place.type().value().equals(type))
                .map(place -> place.name().value())
                .toList();
        return variables.stream()
                .filter(input -> alike.contains(input.place().value()) && !input.has(LineOption.Kind.BULK))
                .map(input -> input.pattern().value())
                .findFirst()
                .orElse(
                        switch (type) {
                            case "int", "long", "double", "float", "short", "byte", "Integer" -> "0";
                            case "boolean", "Boolean" -> "true";
                            case "String" -> "\"\"";
                            default -> "value";
                        });
    }

    /** Unlike every name in the transition, so that it neither compares with a variable nor hides a local. */
    private static String freshVariable(EditableNet source, Statement.Transition transition) {
        var taken = source.names();
        JavaText.names(new Text(source.lines().slice(transition.span()), 0)).forEach(name -> taken.add(name.value()));
        return Stream.of("x", "y", "z")
                .filter(name -> !taken.contains(name))
                .findFirst()
                .orElseGet(() -> EditableNet.freshName("x", taken));
    }
}
