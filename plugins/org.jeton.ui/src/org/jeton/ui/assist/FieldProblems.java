package org.jeton.ui.assist;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.ui.document.NetDocument;
import org.jeton.ui.text.ProblemMarks;

/** Marks the problems of a form's field as it is typed, there and in the net's other views. */
final class FieldProblems {
    private static final int PAUSE_MILLIS = 300;

    private record Checked(String stored, List<Problem> inField, List<Problem> inNet) {}

    private final AssistedViewer assisted;
    private final Assistance.Field field;
    private final NetDocument document;
    private final Runnable checkNet;
    private final ProblemMarks marks;
    private final Runnable update = this::update;
    /** What the net's views have been told about a draft; they are told of the stored net again when it goes. */
    private Optional<List<Problem>> published = Optional.empty();

    FieldProblems(AssistedViewer assisted, Assistance.Field field, NetDocument document, Runnable checkNet) {
        this.assisted = assisted;
        this.field = field;
        this.document = document;
        this.checkNet = checkNet;
        marks = new ProblemMarks(assisted.viewer());
        var widget = assisted.viewer().getTextWidget();
        var display = widget.getDisplay();
        Runnable netChanged = () -> display.timerExec(field.hasDraft() ? PAUSE_MILLIS : 0, update);
        document.addListener(netChanged);
        widget.addModifyListener(_ -> display.timerExec(PAUSE_MILLIS, update));
        widget.addDisposeListener(_ -> {
            document.removeListener(netChanged);
            withdraw();
        });
        netChanged.run();
    }

    private void update() {
        if (!assisted.isOpen()) {
            return;
        }
        var text = assisted.text();
        if (field.hasDraft() && !text.isBlank()) {
            checkDraft(text);
            return;
        }
        withdraw();
        var problems = document.problems();
        if (problems.isEmpty() || text.isBlank()) {
            marks.show(text, List.of());
        } else {
            assisted.ask((excerpt, _) -> moved(problems, excerpt::fromStored), found -> marks.show(text, found));
        }
    }

    private void checkDraft(String text) {
        assisted.ask(
                (excerpt, assistant) -> new Checked(
                        excerpt.stored(),
                        moved(assistant.problems(), excerpt::inside),
                        moved(assistant.problems(), span -> Optional.of(excerpt.inStored(span)))),
                checked -> {
                    marks.show(text, checked.inField());
                    if (field.hasDraft()
                            && text.equals(assisted.text())
                            && !published.equals(Optional.of(checked.inNet()))) {
                        published = Optional.of(checked.inNet());
                        document.setChecked(checked.stored(), checked.inNet());
                    }
                });
    }

    private void withdraw() {
        if (published.isPresent()) {
            published = Optional.empty();
            checkNet.run();
        }
    }

    private static List<Problem> moved(List<Problem> problems, Function<Span, Optional<Span>> move) {
        return problems.stream()
                .flatMap(
                        problem -> move
                                .apply(problem.span())
                                .map(span -> new Problem(problem.severity(), span, problem.message()))
                                .stream())
                .toList();
    }
}
