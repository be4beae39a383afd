package org.jeton.tracelog;

import java.util.Iterator;
import java.util.List;
import org.jeton.tracelog.RankBlocks.Payload;

/** How long each of a rank's timed firings that send packets or are collective has taken to pack its tokens, in the order of their finishes. */
public final class PackingTimes {
    private final Iterator<Payload> blocks;
    private final WindowedReader in;

    PackingTimes(TraceBlocks trace, List<Payload> blocks) {
        this.blocks = blocks.iterator();
        in = new WindowedReader(trace.source, 4 << 10);
        in.range(0, 0);
    }

    /** The next one's nanoseconds, or 0 where the trace does not tell. */
    public long next() {
        while (in.remaining() == 0 && blocks.hasNext()) {
            in.range(blocks.next());
        }
        try {
            return in.remaining() == 0 ? 0 : Math.max(0, in.number());
        } catch (DamagedTraceException _) {
            return 0;
        }
    }
}
