package org.jeton.ui.board;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalLong;
import org.jeton.analysis.board.Range;
import org.jeton.analysis.board.Selection;
import org.jeton.ui.Zoom;

/** What all views of a run share: the time range, the selection and the replay's time. For the UI thread. */
public final class BoardFocus implements Zoom {
    private static final double STEP = 2;
    private static final long SHORTEST = 20;

    private final Range whole;
    private final List<Runnable> listeners = new ArrayList<>();
    private Range range;
    private Selection selection = Selection.ALL;
    private OptionalLong now = OptionalLong.empty();

    BoardFocus(Range whole) {
        this.whole = whole;
        range = whole;
    }

    public Range whole() {
        return whole;
    }

    public Range range() {
        return range;
    }

    public Selection selection() {
        return selection;
    }

    /** The time of the replay's step, if there is a replay. */
    public OptionalLong now() {
        return now;
    }

    @Override
    public boolean canZoom(boolean in) {
        return true;
    }

    @Override
    public void zoom(boolean in) {
        zoomAt(0.5, in ? STEP : 1 / STEP);
    }

    @Override
    public void reset() {
        fit();
    }

    @Override
    public void fit() {
        show(whole.from(), whole.length());
    }

    void addListener(Runnable listener) {
        listeners.add(listener);
    }

    /** Shows a stretch of time, moved and shortened as far as it takes to lie within the run. */
    void show(long from, long length) {
        long kept = fitting(length);
        long start = Math.clamp(from, whole.from(), whole.to() - kept);
        var next = new Range(start, start + kept);
        if (!next.equals(range)) {
            range = next;
            changed();
        }
    }

    /** Magnifies, and keeps the time at a fraction of the range where it is. */
    void zoomAt(double fraction, double factor) {
        long length = fitting(Math.round((double) range.length() / factor));
        show(range.from() + Math.round(fraction * (double) (range.length() - length)), length);
    }

    /** Moves by a fraction of the range. */
    void pan(double fraction) {
        show(range.from() + Math.round(fraction * (double) range.length()), range.length());
    }

    void select(Selection next) {
        if (!next.equals(selection)) {
            selection = next;
            changed();
        }
    }

    /** Adds to the selection what it lacks of another, or else takes that away. */
    void toggle(Selection other) {
        var subjects = new LinkedHashSet<>(selection.subjects());
        if (!subjects.addAll(other.subjects())) {
            other.subjects().forEach(subjects::remove);
        }
        select(new Selection(List.copyOf(subjects)));
    }

    void setNow(long nanos) {
        if (!now.equals(OptionalLong.of(nanos))) {
            now = OptionalLong.of(nanos);
            changed();
        }
    }

    private long fitting(long length) {
        return Math.min(Math.max(length, SHORTEST), whole.length());
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }
}
