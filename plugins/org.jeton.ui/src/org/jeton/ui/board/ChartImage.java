package org.jeton.ui.board;

import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Display;
import org.jeton.analysis.board.Range;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.View;
import org.jeton.charts.ChartRequest;
import org.jeton.charts.Charts;
import org.jeton.charts.Drawing;
import org.jeton.ui.Background;
import org.jeton.ui.Images;

/** A drawing with its image, both made off the UI thread. */
record ChartImage(Wish wish, Drawing drawing, Image image) implements Background.Disposable {
    /** All that a picture depends on. */
    record Wish(View view, Range range, Selection selection, int width, boolean dark) {
        ChartRequest request(Charts charts) {
            return new ChartRequest(view, range, selection, width, charts.height(view, width), dark);
        }
    }

    static ChartImage of(Charts charts, Wish wish, Display display) {
        var drawing = charts.draw(wish.request(charts));
        return new ChartImage(wish, drawing, Images.of(drawing, display));
    }

    @Override
    public void dispose() {
        image.dispose();
    }
}
