package org.jeton.diagram.edit;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jeton.diagram.model.Id;

/**
 * What a change does to one text.
 *
 * @param edits all against that text, in any order
 * @param selection what to select afterwards; empty to leave the selection alone
 * @param next changes that complete this one, each planned on the text that the one before it leaves
 * @param level the module to draw afterwards, if it is another
 */
public record Plan(List<TextEdit> edits, List<Id> selection, List<Change> next, Optional<String> level) {
    public Plan(List<TextEdit> edits, List<Id> selection, List<Change> next) {
        this(edits, selection, next, Optional.empty());
    }

    public static final Plan NOTHING = of(List.of());

    public static Plan of(List<TextEdit> edits) {
        return new Plan(edits, List.of(), List.of());
    }

    public static Plan of(TextEdit edit) {
        return of(List.of(edit));
    }

    public Plan and(List<TextEdit> more) {
        return new Plan(Stream.concat(edits.stream(), more.stream()).toList(), selection, next, level);
    }

    public Plan selecting(Id id) {
        return new Plan(edits, List.of(id), next, level);
    }

    public Plan then(Change change) {
        return new Plan(
                edits,
                selection,
                Stream.concat(next.stream(), Stream.of(change)).toList(),
                level);
    }

    public Plan showing(String module) {
        return new Plan(edits, selection, next, Optional.of(module));
    }
}
