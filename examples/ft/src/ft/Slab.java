package ft;

import java.util.ArrayList;
import java.util.List;

/**
 * One rank's share of a grid of {@code side} by {@code side} by {@code depth} cells. In space a rank has some planes of z, and in
 * the spectrum some of x. Between the two, each rank sends each a part: the rows along y where their shares cross.
 */
public final class Slab {
    private static final long MULTIPLIER = 1_220_703_125L;
    private static final long SEED = 314_159_265L;
    private static final long MODULUS = 1L << 46;
    private static final double DIFFUSION = -4e-6 * Math.PI * Math.PI;
    private static final int SAMPLES = 1024;

    private final int side;
    private final int depth;
    private final int rank;
    private final int ranks;

    /** The packed rows, by x of this rank and then by z. */
    private final double[] spectrum;

    private final Plane square;
    private final Plane upright;
    private final List<double[]> outgoing = new ArrayList<>();

    public Slab(int side, int depth, int rank, int ranks) {
        this.side = side;
        this.depth = depth;
        this.rank = rank;
        this.ranks = ranks;
        square = new Plane(side, side);
        upright = new Plane(depth, side);
        spectrum = new double[2 * side * depth * share(side, rank)];
        for (int other = 0; other < ranks; other++) {
            int rows = Math.max(share(side, rank) * share(depth, other), share(side, other) * share(depth, rank));
            outgoing.add(new double[2 * side * rows]);
        }
    }

    /** The first of a rank's planes. */
    private int start(int planes, int of) {
        return planes * of / ranks;
    }

    private int share(int planes, int of) {
        return start(planes, of + 1) - start(planes, of);
    }

    /** Fills its planes of z, transforms them along y and x, and gives the parts. */
    public List<double[]> fillAndTransform() {
        long random = SEED * power(2L * side * side * start(depth, rank)) & (MODULUS - 1);
        for (int z = 0; z < share(depth, rank); z++) {
            for (int y = 0; y < side; y++) {
                random = fill(square.re[y], square.im[y], random);
            }
            square.transformBoth(1);
            deal(square, z, share(depth, rank));
        }
        return outgoing;
    }

    /** Puts the rows of one of so many planes into the parts of the ranks that they belong to. */
    private void deal(Plane plane, int index, int count) {
        int rows = plane.re.length;
        for (int other = 0; other < ranks; other++) {
            plane.pack(start(rows, other), share(rows, other), outgoing.get(other), index, count);
        }
    }

    /** Puts a plane together from the parts of all ranks. */
    private void collect(Plane plane, int index, List<double[]> parts) {
        int rows = plane.re.length;
        for (int other = 0; other < ranks; other++) {
            plane.unpack(start(rows, other), share(rows, other), parts.get(other), index * share(rows, other));
        }
    }

    private static long power(long exponent) {
        long power = 1;
        for (long factor = MULTIPLIER, left = exponent; left > 0; left >>= 1, factor *= factor) {
            power *= (left & 1) == 0 ? 1 : factor;
        }
        return power;
    }

    private static long fill(double[] re, double[] im, long before) {
        long random = before;
        for (int x = 0; x < re.length; x++) {
            random = random * MULTIPLIER & (MODULUS - 1);
            re[x] = (double) random / MODULUS;
            random = random * MULTIPLIER & (MODULUS - 1);
            im[x] = (double) random / MODULUS;
        }
        return random;
    }

    /** Transforms the parts of all ranks along z, which completes its share of the spectrum. */
    public void completeSpectrum(List<double[]> parts) {
        for (int x = 0; x < share(side, rank); x++) {
            collect(upright, x, parts);
            upright.transformColumns(1);
            upright.pack(0, depth, spectrum, x * depth, 1);
        }
    }

    /** Damps the spectrum for a time, transforms it back along z, and gives the parts. */
    public List<double[]> evolve(int time) {
        double[] across = damping(side, time);
        double[] down = damping(depth, time);
        for (int x = 0; x < share(side, rank); x++) {
            upright.unpack(0, depth, spectrum, x * depth);
            upright.scale(down, across, across[start(side, rank) + x]);
            upright.transformColumns(-1);
            deal(upright, x, share(side, rank));
        }
        return outgoing;
    }

    private static double[] damping(int length, int time) {
        double[] factors = new double[length];
        for (int i = 0; i < length; i++) {
            int wave = i < length / 2 ? i : i - length;
            factors[i] = StrictMath.exp(DIFFUSION * wave * wave * time);
        }
        return factors;
    }

    /** Transforms the parts of all ranks back along x and y, and gives its planes' share of the checksum. */
    public double[] checksum(List<double[]> parts) {
        double[] sum = new double[2];
        for (int z = 0; z < share(depth, rank); z++) {
            collect(square, z, parts);
            square.transformBoth(-1);
            addSamples(start(depth, rank) + z, sum);
        }
        return sum;
    }

    private void addSamples(int z, double[] sum) {
        double cells = (double) side * side * depth;
        for (int j = 1; j <= SAMPLES; j++) {
            if (5 * j % depth == z) {
                sum[0] += square.re[3 * j % side][j % side] / cells;
                sum[1] += square.im[3 * j % side][j % side] / cells;
            }
        }
    }
}
