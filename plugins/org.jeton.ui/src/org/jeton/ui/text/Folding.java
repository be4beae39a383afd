package org.jeton.ui.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.ISharedTextColors;
import org.eclipse.jface.text.source.projection.ProjectionAnnotation;
import org.eclipse.jface.text.source.projection.ProjectionSupport;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.RGB;
import org.jeton.language.text.JavaScanner;

/** Lets the user fold each block in braces that has several lines. */
final class Folding {
    private static final int MOST_BLOCKS = 3000;

    private final CodeViewer viewer;

    Folding(CodeViewer viewer) {
        this.viewer = viewer;
        new ProjectionSupport(viewer, new ProblemIcons(), new ISharedTextColors() {
                    @Override
                    public Color getColor(RGB rgb) {
                        return new Color(rgb);
                    }

                    @Override
                    public void dispose() {}
                })
                .install();
        viewer.enableProjection();
    }

    /** A block that starts and ends where it did keeps its state. */
    void update() {
        var model = viewer.getProjectionAnnotationModel();
        var wanted = blocks(viewer.getDocument().get());
        var stale = new ArrayList<Annotation>();
        model.getAnnotationIterator().forEachRemaining(known -> {
            if (!wanted.remove(model.getPosition(known))) {
                stale.add(known);
            }
        });
        if (!stale.isEmpty() || !wanted.isEmpty()) {
            model.modifyAnnotations(
                    stale.toArray(Annotation[]::new),
                    wanted.stream().collect(Collectors.toMap(_ -> new ProjectionAnnotation(), block -> block)),
                    null);
        }
    }

    private static Set<Position> blocks(String text) {
        var byStart = new HashMap<Integer, Position>();
        var open = new ArrayDeque<Integer>();
        for (var token : JavaScanner.scan(text)) {
            char symbol = token.kind() == JavaScanner.Kind.SYMBOL ? text.charAt(token.start()) : ' ';
            if (symbol == '{') {
                open.push(token.start());
            } else if (symbol == '}' && !open.isEmpty() && byStart.size() < MOST_BLOCKS) {
                int start = text.lastIndexOf('\n', open.pop()) + 1;
                int end = text.indexOf('\n', token.start()) + 1;
                if (text.lastIndexOf('\n', token.start()) >= start) {
                    byStart.put(start, new Position(start, (end == 0 ? text.length() : end) - start));
                }
            }
        }
        return new HashSet<>(byStart.values());
    }
}
