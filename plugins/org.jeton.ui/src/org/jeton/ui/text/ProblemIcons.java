package org.jeton.ui.text;

import java.util.List;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationAccess;
import org.eclipse.jface.text.source.IAnnotationAccessExtension;
import org.eclipse.jface.text.source.IAnnotationPresentation;
import org.eclipse.jface.text.source.ImageUtilities;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.jeton.ui.Look;

/** Paints problems, breakpoints and folds in the ruler. An annotation's type is the name of its icon. */
@SuppressWarnings("InlineMeSuggester") // The interface demands its deprecated methods; nothing calls them.
final class ProblemIcons implements IAnnotationAccess, IAnnotationAccessExtension {
    @Override
    public void paint(Annotation annotation, GC gc, Canvas canvas, Rectangle bounds) {
        if (annotation instanceof IAnnotationPresentation own) {
            own.paint(gc, canvas, bounds);
        } else {
            ImageUtilities.drawImage(Look.image(annotation.getType()), gc, canvas, bounds, SWT.CENTER, SWT.TOP);
        }
    }

    @Override
    public boolean isPaintable(Annotation annotation) {
        return true;
    }

    @Override
    public int getLayer(Annotation annotation) {
        return List.of("error", "breakpoint", "halt").indexOf(annotation.getType()) + 1;
    }

    @Override
    public String getTypeLabel(Annotation annotation) {
        return annotation.getType();
    }

    @Override
    public boolean isSubtype(Object type, Object supertype) {
        return type.equals(supertype);
    }

    @Override
    public Object[] getSupertypes(Object type) {
        return new Object[0];
    }

    @Override
    @Deprecated
    public Object getType(Annotation annotation) {
        return annotation.getType();
    }

    @Override
    @Deprecated
    public boolean isMultiLine(Annotation annotation) {
        return true;
    }

    @Override
    @Deprecated
    public boolean isTemporary(Annotation annotation) {
        return true;
    }
}
