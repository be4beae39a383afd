package org.jeton.diagram.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jeton.language.model.Line;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.language.text.JavaScanner;

/** Adds and removes top-level statements and the lines of transitions, each where a careful writer would have it. */
public record StatementEdits(EditableNet source) {
    private static final List<Class<? extends Line>> LINE_ORDER = List.of(
            Line.Within.class,
            Line.Priority.class,
            Line.Serial.class,
            Line.Input.class,
            Line.Test.class,
            Line.Guard.class,
            Line.Code.class,
            Line.Device.class,
            Line.Barrier.class,
            Line.Output.class,
            Line.Quit.class);

    private static final List<Class<? extends Statement>> STATEMENT_ORDER = List.of(
            Statement.Import.class,
            Statement.Use.class,
            Statement.Sources.class,
            Statement.Library.class,
            Statement.Parameter.class,
            Statement.Java.class,
            Statement.KernelOptions.class,
            Statement.InlineKernels.class,
            Statement.KernelFile.class,
            Statement.Module.class,
            Statement.Group.class,
            Statement.Place.class,
            Statement.Area.class,
            Statement.Subnet.class,
            Statement.Transition.class,
            Statement.QuitWhenIdle.class,
            Statement.Trace.class);

    public TextEdit add(Class<? extends Statement> kind, String content) {
        var before = predecessor(source.net().statements(), STATEMENT_ORDER, kind);
        if (before.isEmpty() && (source.module().isPresent() || source.net().isModuleFile())) {
            return source.net().statements().isEmpty()
                    ? source.lines().insertInto(source.module().orElseThrow().span(), content)
                    : source.lines()
                            .insertBefore(documented(source.net().statements().getFirst()), content);
        }
        boolean listed = before.filter(kind::isInstance).isPresent()
                && kind != Statement.Transition.class
                && !content.contains("\n");
        return source.lines()
                .insertAfter(
                        before.map(Statement::span).orElse(source.net().span()), listed ? content : "\n" + content);
    }

    public TextEdit add(Statement.Transition transition, Class<? extends Line> kind, String content) {
        if (transition.lines().isEmpty()) {
            return source.lines().insertInto(transition.span(), content);
        }
        return predecessor(transition.lines(), LINE_ORDER, kind)
                .map(before -> source.lines().insertAfter(before.span(), content))
                .orElseGet(() -> source.lines()
                        .insertBefore(transition.lines().getFirst().span(), content));
    }

    /** The documentation goes too, or it would pass to the next element. Other comments stay. */
    public List<TextEdit> remove(Statement statement) {
        var whole = documented(statement);
        if (!whole.equals(statement.span())) {
            return List.of(source.lines().remove(whole));
        }
        return Stream.concat(documentation(statement).stream(), Stream.of(statement.span()))
                .map(source.lines()::remove)
                .toList();
    }

    /** The statement's span from its documentation on, where nothing stands between the two. */
    public Span documented(Statement statement) {
        return documentation(statement)
                .filter(doc -> source.text()
                        .substring(doc.end(), statement.span().start())
                        .isBlank())
                .map(doc -> new Span(doc.start(), statement.span().end()))
                .orElse(statement.span());
    }

    /** Takes names out of a tracing label, and the label out of the net if it has no others. */
    public List<TextEdit> untrace(Statement.Trace trace, Set<String> names) {
        var kept = trace.targets().stream()
                .filter(target -> !names.contains(target.parts().getFirst().value()))
                .toList();
        if (kept.isEmpty()) {
            return List.of(source.lines().remove(trace.span()));
        }
        var edits = new ArrayList<TextEdit>();
        var targets = trace.targets();
        int firstKept = targets.indexOf(kept.getFirst());
        if (firstKept > 0) {
            edits.add(
                    TextEdit.delete(targets.getFirst().offset(), kept.getFirst().offset()));
        }
        for (int i = firstKept + 1; i < targets.size(); i++) {
            if (!kept.contains(targets.get(i))) {
                edits.add(TextEdit.delete(
                        targets.get(i - 1).span().end(), targets.get(i).span().end()));
            }
        }
        return edits;
    }

    private Optional<Span> documentation(Statement statement) {
        int start = statement.span().start();
        int from = Stream.concat(source.net().statements().stream(), source.net().places().stream())
                .map(Statement::span)
                .mapToInt(span -> span.end() <= start ? span.end() : span.start() < start ? span.start() : 0)
                .reduce(source.net().span().end(), Math::max);
        return JavaScanner.scan(source.text().substring(from, start)).reversed().stream()
                .takeWhile(token -> token.kind() == JavaScanner.Kind.COMMENT)
                .map(token -> new Span(from + token.start(), from + token.end()))
                .filter(span -> span.length() > 4 && source.text().startsWith("/**", span.start()))
                .findFirst();
    }

    /** The last sibling of the same kind, or else the last of a kind that belongs earlier. */
    private static <T> Optional<T> predecessor(
            List<T> siblings, List<Class<? extends T>> order, Class<? extends T> kind) {
        var earlier = order.subList(0, order.indexOf(kind));
        return siblings.reversed().stream()
                .filter(kind::isInstance)
                .findFirst()
                .or(() -> siblings.reversed().stream()
                        .filter(sibling -> earlier.contains(sibling.getClass()))
                        .findFirst());
    }
}
