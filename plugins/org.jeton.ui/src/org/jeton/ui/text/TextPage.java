package org.jeton.ui.text;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.source.AnnotationRulerColumn;
import org.eclipse.jface.text.source.CompositeRuler;
import org.eclipse.jface.text.source.DefaultCharacterPairMatcher;
import org.eclipse.jface.text.source.LineNumberRulerColumn;
import org.eclipse.jface.text.source.MatchingCharacterPainter;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.Ink;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.ui.Look;
import org.jeton.ui.document.NetDocument;

/** A whole net or sequence as text, with line numbers and its problems marked. */
public final class TextPage {
    private final CodeViewer viewer;
    private final ProblemMarks marks;
    private final CompositeRuler ruler = new CompositeRuler();
    private IntConsumer rulerAction = _ -> {};

    public TextPage(Composite parent, NetDocument document) {
        this(parent, document.document(), CodeViewer.Content.NET);
        document.addListener(() -> mark(document.latest().text(), document.problems()));
        var folding = new Folding(viewer);
        document.addListener(folding::update);
    }

    public TextPage(Composite parent, IDocument document, CodeViewer.Content content) {
        var icons = new AnnotationRulerColumn(18, new ProblemIcons());
        var numbers = new LineNumberRulerColumn();
        ruler.addDecorator(0, icons);
        ruler.addDecorator(1, numbers);
        viewer = new CodeViewer(parent, ruler, SWT.V_SCROLL | SWT.H_SCROLL | SWT.MULTI);
        viewer.show(document, content);

        Stream.of(ProblemMarks.ERROR, ProblemMarks.WARNING, "breakpoint", "breakpoint-off", "halt")
                .forEach(icons::addAnnotationType);
        Stream.of(icons.getControl(), numbers.getControl())
                .forEach(column -> column.addListener(SWT.MouseDoubleClick, event -> {
                    if (ruler.toDocumentLineNumber(event.y) >= 0) {
                        rulerAction.accept(ruler.toDocumentLineNumber(event.y) + 1);
                    }
                }));
        marks = new ProblemMarks(viewer);
        viewer.addPainter(brackets());
        CodeViewer.paintLineNumbers(numbers);
        Look.paper(icons.getControl());
        Look.paper(ruler.getControl());
    }

    public CodeViewer viewer() {
        return viewer;
    }

    /** The action gets the line, which counts from 1. */
    public void onRulerDoubleClick(IntConsumer action) {
        rulerAction = action;
    }

    /** Selects a span, or what is left of it if the text has shrunk. */
    public void reveal(Span span) {
        int length = viewer.getDocument().getLength();
        int start = Math.min(span.start(), length);
        viewer.exposeModelRange(new Region(start, Math.min(span.end(), length) - start));
        viewer.setSelectedRange(start, Math.min(span.end(), length) - start);
        viewer.revealRange(start, 0);
    }

    /** Goes to where an element of the text's diagram is written. */
    public void reveal(Diagram diagram, Id id) {
        diagram.spanOf(id).ifPresent(span -> reveal(new Span(span.start(), span.start())));
    }

    private MatchingCharacterPainter brackets() {
        var painter = new MatchingCharacterPainter(viewer, new DefaultCharacterPairMatcher("(){}[]".toCharArray()));
        painter.setColor(Look.colour(Ink.FAINT));
        return painter;
    }

    /** Marks the problems of a text, unless the page has another by now. */
    public void mark(String text, List<Problem> problems) {
        marks.show(text, problems);
    }
}
