package org.jeton.ui.text;

import java.util.HashMap;
import java.util.List;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.AnnotationPainter;
import org.eclipse.jface.text.source.AnnotationRulerColumn;
import org.eclipse.jface.text.source.CompositeRuler;
import org.eclipse.jface.text.source.DefaultCharacterPairMatcher;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.eclipse.jface.text.source.LineNumberRulerColumn;
import org.eclipse.jface.text.source.MatchingCharacterPainter;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.picture.Ink;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.ui.Look;
import org.jeton.ui.document.NetDocument;

/** A whole net or sequence as text, with line numbers and its problems marked. */
public final class TextPage {
    private static final String ERROR = "error";
    private static final String WARNING = "warning";

    private final CodeViewer viewer;
    private List<Annotation> shown = List.of();

    public TextPage(Composite parent, NetDocument document) {
        this(parent, document.document(), CodeViewer.Content.NET);
        document.addListener(() -> mark(document.latest().text(), document.problems()));
    }

    public TextPage(Composite parent, IDocument document, CodeViewer.Content content) {
        var access = new ProblemIcons();
        var icons = new AnnotationRulerColumn(18, access);
        var numbers = new LineNumberRulerColumn();
        var ruler = new CompositeRuler();
        ruler.addDecorator(0, icons);
        ruler.addDecorator(1, numbers);
        viewer = new CodeViewer(parent, ruler, SWT.V_SCROLL | SWT.H_SCROLL | SWT.MULTI);
        viewer.show(document, content);

        var painter = new AnnotationPainter(viewer, access);
        for (var type : List.of(ERROR, WARNING)) {
            icons.addAnnotationType(type);
            painter.addTextStyleStrategy(type, new AnnotationPainter.UnderlineStrategy(SWT.UNDERLINE_SQUIGGLE));
            painter.addAnnotationType(type, type);
        }
        viewer.addTextPresentationListener(painter);
        viewer.addPainter(painter);
        viewer.addPainter(brackets());
        Look.paint(numbers.getControl(), () -> {
            numbers.setForeground(Look.colour(Ink.FAINT));
            numbers.setBackground(Look.colour(Ink.PAPER));
            numbers.redraw();
            painter.setAnnotationTypeColor(ERROR, Look.colour(Ink.ERROR));
            painter.setAnnotationTypeColor(WARNING, Look.colour(Ink.WARNING));
        });
        Look.paper(icons.getControl());
        Look.paper(ruler.getControl());
    }

    public CodeViewer viewer() {
        return viewer;
    }

    /** Selects a span, or what is left of it if the text has shrunk. */
    public void reveal(Span span) {
        int length = viewer.getDocument().getLength();
        int start = Math.min(span.start(), length);
        viewer.setSelectedRange(start, Math.min(span.end(), length) - start);
        viewer.revealRange(start, 0);
    }

    /** Goes to where an element of the text's diagram is written. */
    public void reveal(Diagram diagram, Id id) {
        diagram.spans().getOrDefault(id, List.of()).stream()
                .findFirst()
                .ifPresent(span -> reveal(new Span(span.start(), span.start())));
    }

    private MatchingCharacterPainter brackets() {
        var painter = new MatchingCharacterPainter(viewer, new DefaultCharacterPairMatcher("(){}[]".toCharArray()));
        painter.setColor(Look.colour(Ink.FAINT));
        return painter;
    }

    /** Marks the problems of a text, unless the page has another by now. */
    public void mark(String text, List<Problem> problems) {
        if (!text.equals(viewer.getDocument().get())) {
            // The old marks move with the text, which is better than new ones in the wrong places.
            return;
        }
        var marks = new HashMap<Annotation, Position>();
        for (var problem : problems) {
            // A problem at the very end, or of no length, still needs a character to underline.
            int start = Math.max(0, Math.min(problem.span().start(), text.length() - 1));
            int length = Math.min(Math.max(1, problem.span().length()), text.length() - start);
            marks.put(
                    new Annotation(problem.isError() ? ERROR : WARNING, false, problem.message()),
                    new Position(start, length));
        }
        ((IAnnotationModelExtension) viewer.getAnnotationModel())
                .replaceAnnotations(shown.toArray(Annotation[]::new), marks);
        shown = List.copyOf(marks.keySet());
    }
}
