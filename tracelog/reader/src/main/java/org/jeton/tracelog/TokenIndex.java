package org.jeton.tracelog;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The tokens of the traced places: where the label of each is in the file, and in an indexed place when it left. */
final class TokenIndex {
    /** In a place that is not indexed, tokens leave in the order of their numbers. */
    private record Table(LongList labels, @Nullable Removals removals) {}

    private final RunShape shape;
    private final LongStore store;
    private final @Nullable Table[][] tables;
    private final List<Removals> unsealed = new ArrayList<>();

    TokenIndex(RunShape shape, LongStore store) {
        this.shape = shape;
        this.store = store;
        tables = new @Nullable Table[shape.ranks][];
        Arrays.fill(tables, new Table[0]);
    }

    void arrive(int rank, int place, long label) {
        if (tables[rank].length == 0) {
            tables[rank] = new Table[shape.places];
        }
        Table table = tables[rank][place];
        if (table == null) {
            table = new Table(new LongList(store), shape.indexed[place] ? new Removals(store) : null);
            tables[rank][place] = table;
            if (table.removals != null) {
                unsealed.add(table.removals);
            }
        }
        table.labels.add(label);
        if (table.removals != null) {
            table.removals.arrive();
        }
    }

    /** For an indexed place. Tells whether the token was still there. */
    boolean remove(int rank, int place, long token, long step) {
        return Objects.requireNonNull(table(rank, place).removals).remove(token, step);
    }

    /** Follows the last step. */
    void seal() {
        unsealed.forEach(Removals::seal);
        unsealed.clear();
    }

    /** How many tokens have ever come. */
    long count(int rank, int place) {
        Table table = place < tables[rank].length ? tables[rank][place] : null;
        return table == null ? 0 : table.labels.size();
    }

    long label(int rank, int place, long token) {
        return table(rank, place).labels.get(token);
    }

    /** The first token from this one on that is in the place after a step; there must be one. */
    long firstKept(RankLane lane, int place, long token, long step) {
        Removals removals = table(lane.rank, place).removals;
        return removals == null ? Math.max(token, lane.left[place]) : removals.firstKept(token, step);
    }

    private Table table(int rank, int place) {
        return Objects.requireNonNull(tables[rank][place]);
    }
}
