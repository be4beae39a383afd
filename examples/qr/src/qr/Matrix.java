package qr;

import java.util.Random;
import java.util.SplittableRandom;
import org.jeton.runtime.BadInputException;

/** A square matrix A of made-up numbers, the same in every run, and the check of its factor R. */
public record Matrix(int tiles, int size) {
    private static final int LARGEST = 8192;
    private static final int MOST_TILES = 128;

    public Matrix {
        if (tiles < 1 || tiles > MOST_TILES || size < 1 || (long) tiles * size > LARGEST) {
            throw new BadInputException("TILES must be from 1 to " + MOST_TILES
                    + ", SIZE at least 1, and their product at most " + LARGEST + ".");
        }
    }

    public double[][] tile(int i, int j) {
        SplittableRandom random = new SplittableRandom((long) i * tiles + j);
        double[][] columns = new double[size][size];
        for (double[] column : columns) {
            for (int row = 0; row < size; row++) {
                column[row] = random.nextDouble() - 0.5;
            }
        }
        return columns;
    }

    /**
     * A = QR with an orthogonal Q means AᵀA = RᵀR. This is their relative difference on a random vector, from nothing but
     * R's upper triangle.
     */
    public double residual(double[][][][] r) {
        double[] x = new Random(1).doubles((long) tiles * size, -1, 1).toArray();
        double[] wanted = multiply(this::tile, false, true, multiply(this::tile, false, false, x));
        double[] got = multiply((i, j) -> r[i][j], true, true, multiply((i, j) -> r[i][j], true, false, x));
        double difference = 0;
        double norm = 0;
        for (int n = 0; n < x.length; n++) {
            difference += (wanted[n] - got[n]) * (wanted[n] - got[n]);
            norm += wanted[n] * wanted[n];
        }
        return Math.sqrt(difference / norm);
    }

    public double logDeterminant(double[][][][] r) {
        double sum = 0;
        for (int n = 0; n < tiles * size; n++) {
            sum += Math.log(Math.abs(r[n / size][n / size][n % size][n % size]));
        }
        return sum;
    }

    private interface Tiles {
        double[][] at(int i, int j);
    }

    private double[] multiply(Tiles matrix, boolean upper, boolean transposed, double[] x) {
        double[] y = new double[x.length];
        for (int i = 0; i < tiles; i++) {
            for (int j = upper ? i : 0; j < tiles; j++) {
                double[][] tile = matrix.at(i, j);
                for (int column = 0; column < size; column++) {
                    for (int row = 0; row < (upper && i == j ? column + 1 : size); row++) {
                        int down = i * size + row;
                        int across = j * size + column;
                        y[transposed ? across : down] += tile[column][row] * x[transposed ? down : across];
                    }
                }
            }
        }
        return y;
    }
}
