package org.jeton.tracelog.load;

import java.util.Arrays;
import org.jeton.tracelog.run.BinarySearch;
import org.jeton.tracelog.run.Column;

/** Where the tokens in one place of one rank came from, in batches. It forgets a batch some time after its last token has left. */
final class Origins {
    /** Takes some tokens of one batch; the packet is -1 for those that needed none. */
    interface Sink {
        void accept(int producer, int packet, int tokens);
    }

    private static final int FIRST = 0;
    private static final int SOURCE = 1;
    private static final int COUNTS = 2;
    private static final int WIDTH = 3;

    /** For each batch: its first token, its producer and packet, and how many tokens it had and still has. */
    private long[] batches = {};

    private int size;

    /** The batch of the last pick, at or after which the next mostly is. */
    private int near;

    void add(long first, long count, int producer, int packet) {
        for (long done = 0; done < count; done += Integer.MAX_VALUE) {
            if (size * WIDTH == batches.length) {
                makeRoom();
            }
            int part = (int) Math.min(Integer.MAX_VALUE, count - done);
            int at = size++ * WIDTH;
            batches[at + FIRST] = first + done;
            batches[at + SOURCE] = Column.pair(producer, packet);
            batches[at + COUNTS] = Column.pair(part, part);
        }
    }

    /** Tokens that it does not know are initial ones. */
    void pick(long first, int count, boolean reads, Sink sink) {
        long end = first + count;
        for (long token = first; token < end; ) {
            int batch = find(token);
            int at = batch * WIDTH;
            if (batch < 0 || token >= end(batch)) {
                token = batch + 1 < size ? Math.min(end, batches[at + WIDTH + FIRST]) : end;
                continue;
            }
            int part = (int) (Math.min(end, end(batch)) - token);
            sink.accept(Column.high(batches[at + SOURCE]), (int) batches[at + SOURCE], part);
            batches[at + COUNTS] -= reads ? 0 : Math.min(part, (int) batches[at + COUNTS]);
            near = batch;
            token += part;
        }
    }

    private long end(int batch) {
        return batches[batch * WIDTH + FIRST] + Column.high(batches[batch * WIDTH + COUNTS]);
    }

    /** The last batch that starts at or before a token, or -1. */
    private int find(long token) {
        for (int batch = near; batch < Math.min(size, near + 2); batch++) {
            if (batches[batch * WIDTH + FIRST] <= token && token < end(batch)) {
                return batch;
            }
        }
        return BinarySearch.first(0, size, batch -> batches[batch * WIDTH + FIRST] > token) - 1;
    }

    private void makeRoom() {
        int kept = 0;
        for (int batch = 0; batch < size; batch++) {
            if ((int) batches[batch * WIDTH + COUNTS] > 0) {
                System.arraycopy(batches, batch * WIDTH, batches, kept++ * WIDTH, WIDTH);
            }
        }
        size = kept;
        near = 0;
        if (3L * kept * WIDTH >= 2L * batches.length) {
            batches = Arrays.copyOf(batches, (kept + kept / 2 + 2) * WIDTH);
        }
    }
}
