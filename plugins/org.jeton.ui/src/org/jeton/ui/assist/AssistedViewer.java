package org.jeton.ui.assist;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jface.text.BadLocationException;
import org.jeton.assist.Excerpt;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.language.model.Span;
import org.jeton.ui.Ui;
import org.jeton.ui.text.CodeViewer;

/**
 * A viewer in which a net, or a part of one, is typed.
 *
 * @param snapshot is called on the UI thread, and what it gives is evaluated off it
 * @param submit hands a change to the net
 */
record AssistedViewer(
        CodeViewer viewer,
        AssistantQueue questions,
        Supplier<Supplier<Optional<Excerpt>>> snapshot,
        Consumer<Change> submit) {
    boolean isOpen() {
        return viewer.getTextWidget() != null && !viewer.getTextWidget().isDisposed();
    }

    String text() {
        return viewer.getDocument().get();
    }

    int caret() {
        return viewer.getSelectedRange().x;
    }

    /** The answer comes on the UI thread, unless the viewer has closed by then. */
    <T> void ask(AssistantQueue.Question<T> question, Consumer<T> answered) {
        var _ = questions
                .ask(snapshot.get(), question)
                .thenAccept(
                        answer -> Ui.later(() -> answer.filter(_ -> isOpen()).ifPresent(answered)));
    }

    /** Makes an edit of an excerpt's whole net: in the viewer if it lies there, and else in the stored net. */
    void apply(Excerpt excerpt, TextEdit edit) {
        var inside = excerpt.inside(edit.span());
        if (inside.isPresent()) {
            replace(inside.get(), edit.text());
            return;
        }
        submit.accept(source -> {
            if (!source.text().equals(excerpt.stored())) {
                throw new Refusal("The net has changed meanwhile. Please try again.");
            }
            return Plan.of(new TextEdit(excerpt.inStored(edit.span()), edit.text()));
        });
    }

    void replace(Span span, String text) {
        try {
            viewer.getDocument().replace(span.start(), span.length(), text);
        } catch (BadLocationException e) {
            throw new IllegalStateException("An edit lies outside the text that it was planned on", e);
        }
    }
}
