package cannon;

/** A rank's position in the largest square grid that the ranks fill. The grid wraps round in both directions. */
public record Cell(int row, int column, int side) {
    public static int side(int ranks) {
        return (int) Math.sqrt(ranks);
    }

    /** How many ranks the grid uses. */
    public static int count(int ranks) {
        return side(ranks) * side(ranks);
    }

    public static Cell of(int rank, int ranks) {
        int side = side(ranks);
        return new Cell(rank / side, rank % side, side);
    }

    /** The column of A's block, and the row of B's, that this cell starts with. */
    public int skew() {
        return (row + column) % side;
    }

    /** The rank to the left. */
    public int west() {
        return row * side + Math.floorMod(column - 1, side);
    }

    /** The rank above. */
    public int north() {
        return Math.floorMod(row - 1, side) * side + column;
    }
}
