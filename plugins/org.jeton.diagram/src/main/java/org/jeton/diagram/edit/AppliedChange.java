package org.jeton.diagram.edit;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.model.Id;
import org.jeton.language.model.Problem;

/**
 * A change carried out.
 *
 * @param edits to be applied one after another
 * @param selection what to select; empty to leave the selection alone
 */
public record AppliedChange(List<TextEdit> edits, NetSnapshot snapshot, List<Id> selection) {
    /**
     * Carries a change out, or throws a {@link Refusal}. The result always parses.
     *
     * @param netName what a blank text's net is to be called
     */
    public static AppliedChange of(NetSnapshot before, Change change, String netName) {
        if (!before.parses()) {
            throw new Refusal("The canvas cannot be edited until the text's syntax errors are mended.");
        }
        var start = new AppliedChange(List.of(), before, List.of());
        if (before.net() == null) {
            start = start.after(Plan.of(TextEdit.insert(0, "net " + netName + ";" + TextLines.newline(before.text()))));
        }
        return start.after(change);
    }

    private AppliedChange after(Change change) {
        var plan = change.plan(EditableNet.of(snapshot));
        var outcome = after(plan);
        for (var next : plan.next()) {
            outcome = outcome.after(next);
        }
        return outcome;
    }

    private AppliedChange after(Plan plan) {
        var selected = plan.selection().isEmpty() ? selection : plan.selection();
        var sequence = TextEdit.inSequence(plan.edits());
        var text = TextEdit.apply(snapshot.text(), sequence);
        if (text.equals(snapshot.text())) {
            return new AppliedChange(edits, snapshot, selected);
        }
        var result = NetSnapshot.of(text, snapshot.reader(), plan.level().orElse(snapshot.module()));
        if (!result.parses()) {
            var known = snapshot.problems().stream().map(Problem::message).collect(Collectors.toSet());
            throw new Refusal(result.problems().stream()
                    .filter(problem -> problem.isError() && !known.contains(problem.message()))
                    .map(problem -> "That does not parse: " + problem.message())
                    .findFirst()
                    .orElse("That does not parse."));
        }
        return new AppliedChange(
                Stream.concat(edits.stream(), sequence.stream()).toList(), result, selected);
    }
}
