package org.jeton.verifier.step;

import java.util.Arrays;
import java.util.function.Predicate;
import org.jeton.verifier.store.PairTable;
import org.jeton.verifier.store.StateCursor;
import org.jspecify.annotations.Nullable;

/** The steps that can be taken from one state, each with the components that it changes. It is used again for the next. */
public final class Moves {
    /** One step. */
    public static final class Move {
        public int step;

        /** The transition that it starts or finishes, or the place that it receives for. */
        public int about;

        public boolean quits;

        /** The report if it fails, and then it leads to no state. */
        public @Nullable String failure;

        /** Whether a start's failure comes only with its finish. */
        public boolean failsLate;

        int from;
        int to;

        /** Whether the run goes on after it. */
        public boolean goesOn() {
            return failure == null && !quits;
        }
    }

    private final StateCursor cursor;
    private Move[] moves = {};
    private int count;
    private long[] changes = new long[64];
    private int begun;
    private int end;

    Moves(StateCursor cursor) {
        this.cursor = cursor;
    }

    public int count() {
        return count;
    }

    public Move get(int index) {
        return moves[index];
    }

    /** The root of the state that a move leads to. */
    public long rootAfter(Move move) {
        return rootAfter(move, cursor);
    }

    /** The same in another cursor's store. That cursor must be at an equal state. */
    public long rootAfter(Move move, StateCursor other) {
        return other.fold(changes, move.from, move.to);
    }

    void retain(Predicate<Move> wanted) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            Move move = moves[i];
            if (wanted.test(move)) {
                moves[i] = moves[kept];
                moves[kept++] = move;
            }
        }
        count = kept;
    }

    void clear() {
        count = 0;
        end = 0;
    }

    Move begin(int step, int about) {
        if (count == moves.length) {
            moves = Arrays.copyOf(moves, count + 1);
            moves[count] = new Move();
        }
        Move move = moves[count++];
        move.step = step;
        move.about = about;
        move.quits = false;
        move.failure = null;
        move.failsLate = false;
        move.from = end;
        move.to = end;
        begun = end;
        return move;
    }

    /** A component of the state that the moves start from. */
    int before(int component) {
        return cursor.get(component);
    }

    /** A component as the present move has left it so far. */
    int value(int component) {
        int at = indexOf(component);
        return at == end ? cursor.get(component) : PairTable.second(changes[at]);
    }

    void set(int component, int value) {
        int at = indexOf(component);
        if (at == end) {
            if (end == changes.length) {
                changes = Arrays.copyOf(changes, 2 * end);
            }
            moves[count - 1].to = ++end;
        }
        changes[at] = PairTable.pair(component, value);
    }

    private int indexOf(int component) {
        int at = begun;
        while (at < end && PairTable.first(changes[at]) != component) {
            at++;
        }
        return at;
    }
}
