package org.jeton.tracelog.export;

import java.util.List;
import org.jeton.tracelog.StepDetails;
import org.jeton.tracelog.Trace;
import org.jeton.tracelog.Value;
import org.jspecify.annotations.Nullable;

/** The labels of traced places' tokens. Those that came lately are remembered, which saves most reads of the file. */
final class TokenLabels {
    private static final int SLOTS = 1 << 14;

    private record Entry(int rank, int place, long token, List<Value> label) {}

    private final Trace trace;
    private final @Nullable Entry[] recent = new @Nullable Entry[SLOTS];

    TokenLabels(Trace trace) {
        this.trace = trace;
    }

    void remember(int rank, StepDetails.Arrival arrival) {
        long token = arrival.first();
        for (List<Value> label : arrival.labels()) {
            recent[slot(rank, arrival.place(), token)] = new Entry(rank, arrival.place(), token, label);
            token++;
        }
    }

    List<Value> of(int rank, int place, long token) {
        Entry entry = recent[slot(rank, place, token)];
        return entry != null && entry.rank == rank && entry.place == place && entry.token == token
                ? entry.label
                : trace.label(rank, place, token);
    }

    private static int slot(int rank, int place, long token) {
        return (int) (token + 1237L * rank + 4999L * place) & (SLOTS - 1);
    }
}
