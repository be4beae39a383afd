package org.jeton.ui.text;

import java.util.HashMap;
import java.util.List;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.AnnotationPainter;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.eclipse.swt.SWT;
import org.jeton.graphics.Ink;
import org.jeton.language.model.Problem;
import org.jeton.ui.Look;

/** Underlines the problems in a viewer's text. */
public final class ProblemMarks {
    static final String ERROR = "error";
    static final String WARNING = "warning";

    private final CodeViewer viewer;
    private List<Annotation> shown = List.of();

    public ProblemMarks(CodeViewer viewer) {
        this.viewer = viewer;
        var painter = new AnnotationPainter(viewer, new ProblemIcons());
        for (var type : List.of(ERROR, WARNING)) {
            painter.addTextStyleStrategy(type, new AnnotationPainter.UnderlineStrategy(SWT.UNDERLINE_SQUIGGLE));
            painter.addAnnotationType(type, type);
        }
        viewer.addTextPresentationListener(painter);
        viewer.addPainter(painter);
        Look.paint(viewer.getTextWidget(), () -> {
            painter.setAnnotationTypeColor(ERROR, Look.colour(Ink.ERROR));
            painter.setAnnotationTypeColor(WARNING, Look.colour(Ink.WARNING));
        });
    }

    /** Marks the problems of a text, unless the viewer has another by now. */
    public void show(String text, List<Problem> problems) {
        if (!text.equals(viewer.getDocument().get()) || (shown.isEmpty() && problems.isEmpty())) {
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
