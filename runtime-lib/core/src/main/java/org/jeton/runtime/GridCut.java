package org.jeton.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts a grid into a block for each rank. */
final class GridCut {
    private static final int DIMENSIONS = 3;

    /**
     * In one dimension, a block whose cells are in this one's halo, or this block itself.
     *
     * @param offset how many blocks away it is
     */
    private record Overlap(int offset, int borderFrom, int borderTo, int haloFrom, int haloTo) {}

    private final boolean periodic;
    private final int[] cells = {1, 1, 1};
    private final int[] widths = new int[DIMENSIONS];
    private final int[] blocks = {1, 1, 1};
    private final int[] position = new int[DIMENSIONS];

    GridCut(Context ctx, int width, boolean periodic, int[] sizes) {
        if (width < 0
                || sizes.length < 1
                || sizes.length > DIMENSIONS
                || IntStream.of(sizes).anyMatch(size -> size < 1)) {
            throw new IllegalArgumentException("a grid has 1 to 3 positive sizes and a halo of width 0 or more, not "
                    + Arrays.toString(sizes) + " and " + width);
        }
        this.periodic = periodic;
        System.arraycopy(sizes, 0, cells, 0, sizes.length);
        Arrays.fill(widths, 0, sizes.length, width);
        for (int factor : primeFactors(ctx.size()).reversed()) {
            int longest = 0;
            for (int d = 1; d < sizes.length; d++) {
                longest = (long) cells[d] * blocks[longest] >= (long) cells[longest] * blocks[d] ? d : longest;
            }
            blocks[longest] *= factor;
        }
        for (int d = 0, rest = ctx.rank(); d < DIMENSIONS; rest /= blocks[d], d++) {
            position[d] = rest % blocks[d];
        }
    }

    private static List<Integer> primeFactors(int number) {
        List<Integer> factors = new ArrayList<>();
        for (int factor = 2, rest = number; rest > 1; factor++) {
            for (; rest % factor == 0; rest /= factor) {
                factors.add(factor);
            }
        }
        return factors;
    }

    /** The first cell of the block so many away, which beyond a periodic grid's edge is outside it. */
    private int start(int d, int offset) {
        return (int) Math.floorDiv((long) (position[d] + offset) * cells[d], blocks[d]);
    }

    private List<Overlap> overlaps(int d) {
        int from = start(d, 0);
        int to = start(d, 1);
        int width = widths[d];
        int first = 0;
        while (start(d, first) > from - width) {
            first--;
        }
        List<Overlap> found = new ArrayList<>();
        for (int offset = first; from < to && start(d, offset) < to + width; offset++) {
            int otherFrom = start(d, offset);
            int otherTo = start(d, offset + 1);
            if (otherFrom < otherTo && (periodic || (otherFrom >= 0 && otherTo <= cells[d]))) {
                found.add(new Overlap(
                        offset,
                        Math.max(from, otherFrom - width),
                        Math.min(to, otherTo + width),
                        Math.max(otherFrom, from - width),
                        Math.min(otherTo, to + width)));
            }
        }
        return found;
    }

    private int along(int d, Overlap overlap) {
        return Math.floorMod(position[d] + overlap.offset, blocks[d]);
    }

    /** More than twice any offset, and the same on every rank. */
    private int radix(int d) {
        return 2 * (int) ((widths[d] + 1L) * blocks[d] / cells[d] + 2) + 1;
    }

    GridBlock block() {
        List<GridBlock.Neighbour> neighbours = new ArrayList<>();
        for (Overlap z : overlaps(2)) {
            for (Overlap y : overlaps(1)) {
                for (Overlap x : overlaps(0)) {
                    int side = x.offset + radix(0) * (y.offset + radix(1) * z.offset);
                    if (side != 0) {
                        neighbours.add(new GridBlock.Neighbour(
                                along(0, x) + blocks[0] * (along(1, y) + blocks[1] * along(2, z)),
                                side,
                                new GridBlock.Cells(
                                        x.borderFrom, x.borderTo, y.borderFrom, y.borderTo, z.borderFrom, z.borderTo),
                                new GridBlock.Cells(x.haloFrom, x.haloTo, y.haloFrom, y.haloTo, z.haloFrom, z.haloTo)));
                    }
                }
            }
        }
        GridBlock.Cells stored = grownBy(widths);
        if (stored.count() > Integer.MAX_VALUE - 8) {
            throw new IllegalArgumentException(
                    "a block of " + stored.count() + " cells is too large for an array; use more ranks");
        }
        return new GridBlock(
                grownBy(new int[DIMENSIONS]),
                stored,
                List.copyOf(neighbours),
                new double[(int) stored.count()],
                new double[(int) stored.count()]);
    }

    private GridBlock.Cells grownBy(int[] by) {
        return new GridBlock.Cells(
                start(0, 0) - by[0],
                start(0, 1) + by[0],
                start(1, 0) - by[1],
                start(1, 1) + by[1],
                start(2, 0) - by[2],
                start(2, 1) + by[2]);
    }
}
