package org.jeton.tracelog;

import java.util.Iterator;
import java.util.List;
import org.jeton.tracelog.RankBlocks.Payload;

/** Walks the records of some blocks of one rank, each of which starts with its kind and its time. */
final class TimedRecordCursor {
    final WindowedReader in;
    int kind;

    /** Since the run's start. */
    long nanos;

    private final Iterator<Payload> blocks;
    private final ClockCorrection clock;
    private final long origin;
    private long recorded;

    TimedRecordCursor(TraceBlocks trace, int rank, List<Payload> blocks, long origin) {
        this.blocks = blocks.iterator();
        this.origin = origin;
        clock = trace.corrections.get(rank);
        in = new WindowedReader(trace.source, 4 << 10);
        in.range(0, 0);
    }

    /** Moves to the next record, once the rest of the present one has been read from {@link #in}. */
    boolean next() {
        while (in.remaining() == 0) {
            if (!blocks.hasNext()) {
                return false;
            }
            in.range(blocks.next());
            recorded = 0;
        }
        kind = in.count();
        recorded += in.signed();
        nanos = clock.aligned(recorded) - origin;
        return true;
    }

    String text() {
        return in.values(1).getFirst().text();
    }
}
