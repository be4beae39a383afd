package org.jeton.ui.document;

import org.jeton.diagram.layout.LayoutProgress;

/** The progress of the layouts for one text, as the worker reports it and the UI thread reads it. */
public final class LayoutWatch implements LayoutProgress {
    private volatile double fraction = -1;
    private volatile boolean cancelled;

    /** Negative until a layout has begun. */
    public double fraction() {
        return fraction;
    }

    public void cancel() {
        cancelled = true;
    }

    @Override
    public void reached(double done) {
        fraction = done;
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }
}
