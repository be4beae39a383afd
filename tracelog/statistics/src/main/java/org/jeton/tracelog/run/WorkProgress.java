package org.jeton.tracelog.run;

import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import org.jeton.tracelog.Progress;

/** Reports one part of long work as a range of the whole's progress, and throws once the work is cancelled. */
public record WorkProgress(Progress progress, double from, double to) {
    public static final WorkProgress NONE = of(Progress.NONE);

    private static final int EVERY = (1 << 16) - 1;

    public static WorkProgress of(Progress progress) {
        return new WorkProgress(progress, 0, 1);
    }

    /** The stage between two fractions of this one. */
    public WorkProgress part(double start, double end) {
        return new WorkProgress(progress, from + (to - from) * start, from + (to - from) * end);
    }

    /** As a progress of its own, from 0 to 1. */
    public Progress asProgress() {
        return fraction -> progress.advance(from + (to - from) * fraction);
    }

    /**
     * Cheap enough for every round of a loop.
     *
     * @throws UncheckedIOException with an {@link InterruptedIOException} if the work is cancelled
     */
    public void at(long done, long all) {
        if ((done & EVERY) == 0) {
            report(all <= 0 ? 1 : (double) done / (double) all);
        }
    }

    /** As {@link #at}, but it tells the listener every time. */
    public void report(double fraction) {
        if (!asProgress().advance(fraction) || Thread.currentThread().isInterrupted()) {
            throw new UncheckedIOException(new InterruptedIOException("the work was cancelled"));
        }
    }
}
