package org.jeton.diagram.edit;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.diagram.Snapshot;
import org.jeton.diagram.model.Id;
import org.jeton.language.model.Problem;

/**
 * A change carried out.
 *
 * @param edits to be applied one after another
 * @param selection what to select; empty to leave the selection alone
 */
public record Outcome(List<TextEdit> edits, Snapshot snapshot, List<Id> selection) {
    /**
     * Carries a change out, or throws a {@link Refusal}. The result always parses.
     *
     * @param netName what a blank text's net is to be called
     */
    public static Outcome of(Snapshot before, Change change, String netName) {
        if (!before.parses()) {
            throw new Refusal("The canvas cannot be edited until the text's syntax errors are mended.");
        }
        var start = new Outcome(List.of(), before, List.of());
        if (before.net() == null) {
            start = start.after(Plan.of(TextEdit.insert(0, "net " + netName + ";" + TextLines.newline(before.text()))));
        }
        return start.after(change);
    }

    private Outcome after(Change change) {
        var plan = change.plan(Source.of(snapshot));
        var outcome = after(plan);
        for (var next : plan.next()) {
            outcome = outcome.after(next);
        }
        return outcome;
    }

    private Outcome after(Plan plan) {
        var selected = plan.selection().isEmpty() ? selection : plan.selection();
        var sequence = TextEdit.inSequence(plan.edits());
        var text = TextEdit.apply(snapshot.text(), sequence);
        if (text.equals(snapshot.text())) {
            return new Outcome(edits, snapshot, selected);
        }
        var result = Snapshot.of(text);
        if (!result.parses()) {
            var known = snapshot.problems().stream().map(Problem::message).collect(Collectors.toSet());
            throw new Refusal(result.problems().stream()
                    .filter(problem -> problem.isError() && !known.contains(problem.message()))
                    .map(problem -> "That does not parse: " + problem.message())
                    .findFirst()
                    .orElse("That does not parse."));
        }
        return new Outcome(Stream.concat(edits.stream(), sequence.stream()).toList(), result, selected);
    }
}
