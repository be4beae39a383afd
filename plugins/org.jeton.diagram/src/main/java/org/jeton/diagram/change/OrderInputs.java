package org.jeton.diagram.change;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.diagram.model.JavaText;
import org.jeton.language.model.Line;
import org.jeton.language.model.LineOption;
import org.jeton.language.model.Text;

/** Moves each input, test or guard below the inputs that bind its variables, and otherwise keeps their order. */
record OrderInputs(String transition) implements Change {
    @Override
    public Plan plan(EditableNet source) {
        var written = source.transition(transition).lines().stream()
                .filter(line -> line instanceof Line.Input || line instanceof Line.Test || line instanceof Line.Guard)
                .toList();
        var waiting = new ArrayList<>(written);
        var edits = new ArrayList<TextEdit>();
        for (var slot : written) {
            var next = waiting.stream().filter(line -> isReady(line, waiting)).findFirst();
            if (next.isEmpty()) {
                // No order would do; the checks will name the variable.
                return Plan.NOTHING;
            }
            waiting.remove(next.get());
            if (!next.get().equals(slot)) {
                edits.add(new TextEdit(
                        slot.span(), source.lines().slice(next.get().span())));
            }
        }
        return Plan.of(edits);
    }

    private static boolean isReady(Line line, List<Line> waiting) {
        var used = expressions(line)
                .flatMap(java -> JavaText.names(java).stream())
                .map(Text::value)
                .collect(Collectors.toCollection(HashSet::new));
        if (line instanceof Line.Test) {
            used.remove("size");
        }
        return waiting.stream()
                .filter(other -> !other.equals(line))
                .flatMap(OrderInputs::variables)
                .noneMatch(used::contains);
    }

    private static Stream<Text> expressions(Line line) {
        return switch (line) {
            case Line.Input input ->
                Stream.concat(
                        input.binds() ? Stream.empty() : Stream.of(input.pattern()),
                        input.options().stream().flatMap(option -> Stream.ofNullable(option.argument())));
            case Line.Test test -> Stream.of(test.condition());
            case Line.Guard guard -> Stream.of(guard.condition());
            default -> Stream.empty();
        };
    }

    private static Stream<String> variables(Line line) {
        return line instanceof Line.Input input
                ? Stream.concat(
                                input.binds() ? Stream.of(input.pattern()) : Stream.empty(),
                                input.argument(LineOption.Kind.SOURCE).stream())
                        .map(name -> name.value().strip())
                : Stream.empty();
    }
}
