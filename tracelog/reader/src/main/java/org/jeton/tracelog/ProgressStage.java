package org.jeton.tracelog;

import java.io.InterruptedIOException;

/** Reports one stage of opening a trace as a range of the whole's progress. */
record ProgressStage(Progress progress, double from, double to) {
    /** An interrupt cancels too, and stays set. */
    void show(long done, long all) throws InterruptedIOException {
        double part = done >= all ? 1 : (double) done / all;
        if (!progress.advance(Math.min(to, from + (to - from) * part))
                || Thread.currentThread().isInterrupted()) {
            throw cancellation();
        }
    }

    static InterruptedIOException cancellation() {
        return new InterruptedIOException("the opening of the trace was cancelled");
    }
}
