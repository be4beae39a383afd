package org.jeton.tracelog;

import org.jeton.runtime.trace.TraceFormat;

/** Walks either a rank's arrivals in collectives or its transitions' holds, in order. It ends at a record that makes no sense. */
public final class WaitCursor {
    private final TimedRecordCursor records;
    private final RunShape shape;
    private final boolean holds;
    private boolean present = true;
    private int target;

    WaitCursor(TimedRecordCursor records, RunShape shape, boolean holds) {
        this.records = records;
        this.shape = shape;
        this.holds = holds;
        advance();
    }

    /** Whether it stands at one. */
    public boolean isPresent() {
        return present;
    }

    public void advance() {
        try {
            while (present && records.next()) {
                if (records.kind != TraceFormat.ARRIVAL) {
                    records.in.number();
                    target = records.in.below(shape.ranks);
                }
                if (holds == (records.kind != TraceFormat.ARRIVAL)) {
                    return;
                }
            }
            present = false;
        } catch (DamagedTraceException _) {
            present = false;
        }
    }

    /** When the collective's code had run, or when the hold ended. */
    public long nanos() {
        return records.nanos;
    }

    /** The transition that was held. */
    public int transition() {
        return records.kind - TraceFormat.HOLD;
    }

    /** The rank whose window was full. */
    public int target() {
        return target;
    }
}
