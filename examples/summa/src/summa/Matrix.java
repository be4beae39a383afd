package summa;

import java.util.List;
import java.util.Random;

/** A square matrix of whole numbers, so that a product is exact whatever the order of its sums. */
@SuppressWarnings("ArrayRecordComponent") // Nets compare and copy arrays by content.
public record Matrix(long[][] rows) {
    public static Matrix zero(int size) {
        return new Matrix(new long[size][size]);
    }

    /** Entries from -9 to 9. */
    public static Matrix random(int size, Random random) {
        Matrix matrix = zero(size);
        for (long[] row : matrix.rows) {
            for (int x = 0; x < size; x++) {
                row[x] = random.nextInt(19) - 9L;
            }
        }
        return matrix;
    }

    /** Puts together a {@code side} by {@code side} grid of blocks, given row by row, and drops their padding. */
    public static Matrix join(List<Matrix> blocks, int side, int size) {
        Matrix whole = zero(size);
        int step = Math.ceilDiv(size, side);
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                whole.rows[y][x] = blocks.get(y / step * side + x / step).rows[y % step][x % step];
            }
        }
        return whole;
    }

    /** One block of a {@code side} by {@code side} grid, padded with zeros where it reaches past the matrix. */
    public Matrix block(int row, int column, int side) {
        int step = Math.ceilDiv(rows.length, side);
        Matrix block = zero(step);
        for (int y = 0; y < step && row * step + y < rows.length; y++) {
            for (int x = 0; x < step && column * step + x < rows.length; x++) {
                block.rows[y][x] = rows[row * step + y][column * step + x];
            }
        }
        return block;
    }

    /** Adds {@code a} times {@code b} to this matrix. The inner loop runs along rows, for the cache's sake. */
    public void addProduct(Matrix a, Matrix b) {
        for (int y = 0; y < rows.length; y++) {
            long[] sums = rows[y];
            for (int k = 0; k < rows.length; k++) {
                long factor = a.rows[y][k];
                long[] terms = b.rows[k];
                for (int x = 0; x < sums.length; x++) {
                    sums[x] += factor * terms[x];
                }
            }
        }
    }

    public long[] times(long[] vector) {
        long[] result = new long[rows.length];
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows.length; x++) {
                result[y] += rows[y][x] * vector[x];
            }
        }
        return result;
    }

    public long trace() {
        long sum = 0;
        for (int i = 0; i < rows.length; i++) {
            sum += rows[i][i];
        }
        return sum;
    }
}
