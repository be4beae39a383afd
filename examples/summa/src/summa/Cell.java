package summa;

/** A rank's position in the largest square grid that the ranks fill. The ranks left over are in row and column -1. */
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
        return rank < count(ranks) ? new Cell(rank / side, rank % side, side) : new Cell(-1, -1, side);
    }
}
