package org.jeton.ui.canvas.figure;

import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.Label;
import org.eclipse.draw2d.MarginBorder;

/** The tool tips of figures. */
public final class FigureTip {
    private FigureTip() {}

    public static IFigure of(String text) {
        var tip = new Label(text);
        tip.setBorder(new MarginBorder(4));
        return tip;
    }
}
