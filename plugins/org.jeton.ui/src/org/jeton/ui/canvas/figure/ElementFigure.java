package org.jeton.ui.canvas.figure;

import java.util.List;
import org.eclipse.draw2d.Figure;
import org.eclipse.draw2d.Graphics;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.picture.Notation;
import org.jeton.graphics.Typeface;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.jspecify.annotations.Nullable;

/** A shape or a label. */
public final class ElementFigure extends Figure {
    private @Nullable Appearance appearance;

    public void show(Appearance wanted) {
        if (!wanted.equals(appearance)) {
            appearance = wanted;
            var box = wanted.element().bounds();
            // Resizing may leave a shape narrower than its caption.
            var reach = wanted.element() instanceof Element.Transition it
                    ? box.union(Box.around(box.centre(), Typeface.NAME.measure(List.of(it.caption(), it.detail()))))
                    : box;
            setBounds(MarkPainter.rectangle(reach.grown(Notation.OVERHANG)));
            setToolTip(wanted.toolTip());
            repaint();
        }
    }

    @Override
    public boolean containsPoint(int x, int y) {
        return getBounds().contains(x, y)
                && appearance != null
                && appearance.element().bounds().grown(1).contains(new Point(x, y));
    }

    @Override
    protected void paintFigure(Graphics graphics) {
        if (appearance != null) {
            appearance.paint(graphics, MarkPainter.zoom(this));
        }
    }
}
