package ft;

/**
 * Complex numbers in rows, whose count is a power of two. Every loop runs along whole rows of separate arrays, which the JIT
 * turns into vector instructions.
 */
final class Plane {
    private static final int TILE = 8;

    final double[][] re;
    final double[][] im;
    private final double[] cos;
    private final double[] sin;

    Plane(int rows, int columns) {
        re = new double[rows][columns];
        im = new double[rows][columns];
        cos = new double[rows / 2];
        sin = new double[rows / 2];
        for (int k = 0; k < rows / 2; k++) {
            cos[k] = StrictMath.cos(2 * Math.PI * k / rows);
            sin[k] = StrictMath.sin(2 * Math.PI * k / rows);
        }
    }

    /** Replaces each column by its Fourier transform, whose exponent has the given sign. */
    void transformColumns(int sign) {
        decimate(0, re.length, sign);
        int shift = Integer.numberOfLeadingZeros(re.length) + 1;
        for (int row = 0; row < re.length; row++) {
            int mirrored = Integer.reverse(row) >>> shift;
            if (row < mirrored) {
                swap(re, row, mirrored);
                swap(im, row, mirrored);
            }
        }
    }

    /** Depth first, so that most butterflies find their rows in the cache. */
    private void decimate(int first, int count, int sign) {
        int half = count / 2;
        for (int k = 0; k < half; k++) {
            int turn = k * (re.length / count);
            int top = first + k;
            butterfly(re[top], im[top], re[top + half], im[top + half], cos[turn], sign * sin[turn]);
        }
        if (half > 1) {
            decimate(first, half, sign);
            decimate(first + half, half, sign);
        }
    }

    private static void butterfly(double[] aRe, double[] aIm, double[] bRe, double[] bIm, double cos, double sin) {
        for (int i = 0; i < aRe.length; i++) {
            double a = aRe[i];
            double b = aIm[i];
            double c = bRe[i];
            double d = bIm[i];
            aRe[i] = a + c;
            aIm[i] = b + d;
            bRe[i] = (a - c) * cos - (b - d) * sin;
            bIm[i] = (a - c) * sin + (b - d) * cos;
        }
    }

    private static void swap(double[][] rows, int one, int other) {
        double[] kept = rows[one];
        rows[one] = rows[other];
        rows[other] = kept;
    }

    /** Transforms a square plane along both axes, which change places. */
    void transformBoth(int sign) {
        transformColumns(sign);
        transpose();
        transformColumns(sign);
    }

    private void transpose() {
        for (int top = 0; top < re.length; top += TILE) {
            for (int left = top; left < re.length; left += TILE) {
                mirrorTile(re, top, left);
                mirrorTile(im, top, left);
            }
        }
    }

    private static void mirrorTile(double[][] rows, int top, int left) {
        for (int y = top; y < top + TILE; y++) {
            double[] row = rows[y];
            for (int x = Math.max(left, y + 1); x < left + TILE; x++) {
                double kept = row[x];
                row[x] = rows[x][y];
                rows[x][y] = kept;
            }
        }
    }

    /** Multiplies each cell by its row's factor, its column's and a common one. */
    void scale(double[] ofRows, double[] ofColumns, double common) {
        for (int row = 0; row < re.length; row++) {
            scaleRow(re[row], ofColumns, common * ofRows[row]);
            scaleRow(im[row], ofColumns, common * ofRows[row]);
        }
    }

    private static void scaleRow(double[] row, double[] factors, double common) {
        for (int i = 0; i < row.length; i++) {
            row[i] *= factors[i] * common;
        }
    }

    /** Copies some rows into an array, from a position on and a stride apart; both are counted in rows. */
    void pack(int first, int count, double[] packed, int position, int stride) {
        int length = re[0].length;
        for (int row = 0; row < count; row++) {
            int at = 2 * length * (position + row * stride);
            System.arraycopy(re[first + row], 0, packed, at, length);
            System.arraycopy(im[first + row], 0, packed, at + length, length);
        }
    }

    /** Fills some rows with those that follow a position in an array. */
    void unpack(int first, int count, double[] packed, int position) {
        int length = re[0].length;
        for (int row = 0; row < count; row++) {
            int at = 2 * length * (position + row);
            System.arraycopy(packed, at, re[first + row], 0, length);
            System.arraycopy(packed, at + length, im[first + row], 0, length);
        }
    }
}
