package org.jeton.ui.board;

import org.jeton.analysis.board.Range;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.View;
import org.jeton.charts.ChartRequest;
import org.jeton.charts.Charts;

/** All that the picture of a view depends on. The width is in pixels. */
record ChartInputs(View view, Range range, Selection selection, int width, boolean dark) {
    ChartRequest request(Charts charts) {
        return new ChartRequest(view, range, selection, width, charts.height(view, width), dark);
    }
}
