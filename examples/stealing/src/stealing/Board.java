package stealing;

import java.util.ArrayList;
import java.util.List;

/**
 * A chessboard with a queen in each of its first {@code row} rows. The three masks have a bit for each square of the
 * next row that a queen attacks: down a column, and down either diagonal.
 */
public record Board(int size, int row, int columns, int leftward, int rightward) {
    public static Board empty(int size) {
        return new Board(size, 0, 0, 0, 0);
    }

    /** The boards with one more queen. */
    public List<Board> children() {
        var children = new ArrayList<Board>();
        for (int free = free(columns | leftward | rightward); free != 0; free &= free - 1) {
            int queen = Integer.lowestOneBit(free);
            children.add(new Board(size, row + 1, columns | queen, (leftward | queen) << 1, (rightward | queen) >> 1));
        }
        return children;
    }

    /** In how many ways the remaining rows can be filled. */
    public long solutions() {
        return solutions(row, columns, leftward, rightward);
    }

    private long solutions(int filled, int down, int left, int right) {
        if (filled == size) {
            return 1;
        }
        long count = 0;
        for (int free = free(down | left | right); free != 0; free &= free - 1) {
            int queen = Integer.lowestOneBit(free);
            count += solutions(filled + 1, down | queen, (left | queen) << 1, (right | queen) >> 1);
        }
        return count;
    }

    private int free(int attacked) {
        return ~attacked & ((1 << size) - 1);
    }
}
