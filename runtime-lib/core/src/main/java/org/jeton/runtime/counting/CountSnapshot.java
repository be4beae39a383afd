package org.jeton.runtime.counting;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jeton.runtime.state.BinaryText;
import org.jeton.runtime.state.Outline;

/** The counts of a process's ranks together, since the run's start. A later snapshot replaces an earlier one. */
public final class CountSnapshot {
    /** By transition: the finished firings, and those whose code is running. */
    public final long[] fired;

    public final long[] running;

    /** By place: the tokens that are there, those that have ever come, and those that it began with. */
    public final long[] tokens;

    public final long[] arrived;
    public final long[] initial;

    /** The finished firings of each of the process's ranks. */
    public final long[] firedByRank;

    /** The firings and tokens that were left out of the tasks, and the tokens left out of previews. */
    public long untasked;

    public long unpreviewed;

    /** How many of its ranks a tool has paused. */
    public int held;

    public CountSnapshot(Outline outline, int ranks) {
        fired = new long[outline.transitions().size()];
        running = new long[fired.length];
        tokens = new long[outline.places().size()];
        arrived = new long[tokens.length];
        initial = new long[tokens.length];
        firedByRank = new long[ranks];
    }

    private List<long[]> rows() {
        return List.of(fired, running, tokens, arrived, initial, firedByRank);
    }

    /** Adds the snapshot of a process that begins with a rank. */
    public void add(CountSnapshot other, int firstRank) {
        List<long[]> own = rows();
        List<long[]> more = other.rows();
        for (int row = 0; row < own.size(); row++) {
            int shift = row == own.size() - 1 ? firstRank : 0;
            for (int i = 0; i < more.get(row).length; i++) {
                own.get(row)[shift + i] += more.get(row)[i];
            }
        }
        untasked += other.untasked;
        unpreviewed += other.unpreviewed;
        held += other.held;
    }

    public byte[] toBytes() {
        return BinaryText.bytesOf(out -> {
            out.writeInt(firedByRank.length);
            out.writeLong(untasked);
            out.writeLong(unpreviewed);
            out.writeInt(held);
            for (long[] row : rows()) {
                for (long number : row) {
                    out.writeLong(number);
                }
            }
        });
    }

    public static CountSnapshot read(byte[] bytes, Outline outline, int mostRanks) throws IOException {
        DataInputStream in = BinaryText.reading(bytes);
        CountSnapshot snapshot = new CountSnapshot(outline, Objects.checkIndex(in.readInt(), mostRanks + 1));
        snapshot.untasked = in.readLong();
        snapshot.unpreviewed = in.readLong();
        snapshot.held = in.readInt();
        for (long[] row : snapshot.rows()) {
            for (int i = 0; i < row.length; i++) {
                row[i] = in.readLong();
            }
        }
        return snapshot;
    }
}
