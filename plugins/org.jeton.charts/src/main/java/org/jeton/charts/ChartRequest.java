package org.jeton.charts;

import org.jeton.analysis.board.Range;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.View;

/**
 * What to draw, and how.
 *
 * @param selection what to highlight
 * @param detail how many columns of data a pixel holds, for a picture that will be stretched
 * @param budget about the most firings to read
 * @param extent what its scales must span at least, so that it can stand beside another run's
 */
public record ChartRequest(
        View view,
        Range range,
        Selection selection,
        int width,
        int height,
        boolean dark,
        double detail,
        int budget,
        Extent extent) {
    /** Enough for a true picture, and few enough to follow the mouse. */
    public static final int QUICK = 25_000;

    /** For a screen. */
    public ChartRequest(View view, Range range, Selection selection, int width, int height, boolean dark) {
        this(view, range, selection, width, height, dark, 1, QUICK, Extent.NONE);
    }

    public ChartRequest refined(double finer, int firings) {
        return new ChartRequest(view, range, selection, width, height, dark, finer, firings, extent);
    }

    public ChartRequest spanning(Extent wider) {
        return new ChartRequest(view, range, selection, width, height, dark, detail, budget, wider);
    }
}
