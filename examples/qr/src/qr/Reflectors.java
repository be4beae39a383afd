package qr;

/**
 * Householder reflections, one for each column of a tile. Reflection c mixes row c of a top tile with the rows of a bottom
 * tile; where both are one tile, with its rows below c.
 */
public final class Reflectors {
    private final boolean single;
    private final double[] heads;
    private final double[][] tails;

    private Reflectors(double[][] top, double[][] bottom, boolean single) {
        int size = top.length;
        this.single = single;
        heads = new double[size];
        tails = new double[size][size];
        for (int c = 0; c < size; c++) {
            double below = 0;
            for (int row = firstRow(c); row < size; row++) {
                below += bottom[c][row] * bottom[c][row];
            }
            double head = top[c][c] + Math.copySign(Math.sqrt(top[c][c] * top[c][c] + below), top[c][c]);
            double scale = head == 0 ? 0 : Math.sqrt(2 / (head * head + below));
            heads[c] = scale * head;
            for (int row = firstRow(c); row < size; row++) {
                tails[c][row] = scale * bottom[c][row];
            }
            for (int column = c; column < size; column++) {
                reflect(c, top[column], bottom[column]);
            }
        }
    }

    /** Makes a tile upper triangular. */
    public static Reflectors triangulate(double[][] tile) {
        return new Reflectors(tile, tile, true);
    }

    /** Makes a tile zero, and keeps the triangle above it triangular. */
    public static Reflectors eliminate(double[][] triangle, double[][] tile) {
        return new Reflectors(triangle, tile, false);
    }

    /** Does the same to other tiles of the same rows. */
    public void apply(double[][] top, double[][] bottom) {
        for (int column = 0; column < top.length; column++) {
            for (int c = 0; c < heads.length; c++) {
                reflect(c, top[column], bottom[column]);
            }
        }
    }

    private int firstRow(int c) {
        return single ? c + 1 : 0;
    }

    private void reflect(int c, double[] top, double[] bottom) {
        double[] tail = tails[c];
        double product = heads[c] * top[c];
        for (int row = firstRow(c); row < tail.length; row++) {
            product += tail[row] * bottom[row];
        }
        top[c] -= product * heads[c];
        for (int row = firstRow(c); row < tail.length; row++) {
            bottom[row] -= product * tail[row];
        }
    }
}
