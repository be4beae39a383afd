package org.jeton.runtime;

import java.nio.DoubleBuffer;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * One rank's block of a grid of numbers in 1 to 3 dimensions, with a halo of its neighbours' cells, for the standard module
 * {@code Halo}. A cell has the same index in both arrays, and x runs fastest. Coordinates are the whole grid's, from 0.
 *
 * @param own the cells that this rank computes
 * @param stored those and their halo
 * @param values the cells' present values
 * @param next room for the values of the next step
 */
@SuppressWarnings("ArrayRecordComponent") // The arrays are what users compute on.
public record GridBlock(Cells own, Cells stored, List<Neighbour> neighbours, double[] values, double[] next) {
    /** A box of cells, each dimension from its first coordinate to before its second. */
    public record Cells(int x0, int x1, int y0, int y1, int z0, int z1) {
        public long count() {
            return (long) width() * height() * depth();
        }

        public int width() {
            return Math.max(0, x1 - x0);
        }

        public int height() {
            return Math.max(0, y1 - y0);
        }

        public int depth() {
            return Math.max(0, z1 - z0);
        }

        /** Where a cell is in an array of these, with x running fastest. */
        public int index(int x, int y, int z) {
            return x - x0 + (y - y0 + (z - z0) * (y1 - y0)) * (x1 - x0);
        }

        public boolean contains(Cells part) {
            return x0 <= part.x0 && part.x1 <= x1 && y0 <= part.y0 && part.y1 <= y1 && z0 <= part.z0 && part.z1 <= z1;
        }

        /** Visits the rows of a part, by their indexes in an array of these cells. */
        public void forRows(Cells part, Row action) {
            for (int z = part.z0; z < part.z1 && part.x0 < part.x1; z++) {
                for (int y = part.y0; y < part.y1; y++) {
                    action.accept(index(part.x0, y, z), index(part.x1, y, z));
                }
            }
        }
    }

    /**
     * A block that has some of this one's halo. In a periodic grid one rank may be several neighbours, and its own.
     *
     * @param side tells it from the others; it knows this block by the negative
     */
    public record Neighbour(int rank, int side, Cells border, Cells halo) {
        void requireFit(double[] cells) {
            if (cells.length != halo.count()) {
                throw new IllegalArgumentException("the block of rank " + rank + " is of another grid");
            }
        }
    }

    /** Takes the indexes of some cells in a row. */
    public interface Row {
        void accept(int from, int to);
    }

    /** Gives a cell's value. */
    public interface Field {
        double at(int x, int y, int z);
    }

    /**
     * This rank's block of a grid, all zero. The grid is cut so that the blocks have small surfaces.
     *
     * @param width that of the halo, which includes the corners
     * @param cells how many the grid has in each dimension
     */
    public static GridBlock of(Context ctx, int width, boolean periodic, int... cells) {
        return new GridCut(ctx, width, periodic, cells).block();
    }

    /** Sets both arrays, the halo too. Beyond the edge of a grid that is not periodic, the halo keeps these values. */
    public GridBlock fill(Field field) {
        stored.forRows(stored, (from, to) -> {
            for (int i = from; i < to; i++) {
                values[i] = field.at(x(i), y(i), z(i));
            }
        });
        System.arraycopy(values, 0, next, 0, values.length);
        return this;
    }

    /** The same for a stencil that reads along the axes alone: the halo's edges and corners are not exchanged. All ranks must agree. */
    public GridBlock withoutCorners() {
        List<Neighbour> faces =
                neighbours.stream().filter(one -> isFace(one.halo)).toList();
        return new GridBlock(own, stored, faces, values, next);
    }

    private boolean isFace(Cells halo) {
        boolean inX = own.x0 <= halo.x0 && halo.x1 <= own.x1;
        boolean inY = own.y0 <= halo.y0 && halo.y1 <= own.y1;
        boolean inZ = own.z0 <= halo.z0 && halo.z1 <= own.z1;
        return (inX && inY) || (inX && inZ) || (inY && inZ);
    }

    /** The block after a step: its next values are the present ones. */
    public GridBlock swapped() {
        return new GridBlock(own, stored, neighbours, /* values= */ next, /* next= */ values);
    }

    /** What to add to an index for the next cell in y. */
    public int strideY() {
        return stored.x1 - stored.x0;
    }

    public int strideZ() {
        return strideY() * (stored.y1 - stored.y0);
    }

    public int index(int x, int y, int z) {
        return stored.index(x, y, z);
    }

    public int x(int index) {
        return stored.x0 + index % strideY();
    }

    public int y(int index) {
        return stored.y0 + index % strideZ() / strideY();
    }

    public int z(int index) {
        return stored.z0 + index / strideZ();
    }

    /** Visits all its own cells. */
    public void forOwn(Row action) {
        stored.forRows(own, action);
    }

    /** Visits its own cells that need no neighbour's. */
    public void forInterior(Row action) {
        stored.forRows(interior(), action);
    }

    /** Visits the rest of its own cells. */
    public void forEdge(Row action) {
        Cells in = interior();
        stored.forRows(new Cells(own.x0, own.x1, own.y0, own.y1, own.z0, in.z0), action);
        stored.forRows(new Cells(own.x0, own.x1, own.y0, own.y1, in.z1, own.z1), action);
        stored.forRows(new Cells(own.x0, own.x1, own.y0, in.y0, in.z0, in.z1), action);
        stored.forRows(new Cells(own.x0, own.x1, in.y1, own.y1, in.z0, in.z1), action);
        stored.forRows(new Cells(own.x0, in.x0, in.y0, in.y1, in.z0, in.z1), action);
        stored.forRows(new Cells(in.x1, own.x1, in.y0, in.y1, in.z0, in.z1), action);
    }

    private Cells interior() {
        int x0 = start(Cells::x0, Cells::x1);
        int y0 = start(Cells::y0, Cells::y1);
        int z0 = start(Cells::z0, Cells::z1);
        return new Cells(
                x0,
                Math.max(x0, end(Cells::x0, Cells::x1)),
                y0,
                Math.max(y0, end(Cells::y0, Cells::y1)),
                z0,
                Math.max(z0, end(Cells::z0, Cells::z1)));
    }

    private int start(ToIntFunction<Cells> first, ToIntFunction<Cells> last) {
        int start = first.applyAsInt(own);
        for (Neighbour neighbour : neighbours) {
            if (first.applyAsInt(neighbour.halo) < start) {
                return Math.min(last.applyAsInt(own), 2 * start - first.applyAsInt(stored));
            }
        }
        return start;
    }

    private int end(ToIntFunction<Cells> first, ToIntFunction<Cells> last) {
        int end = last.applyAsInt(own);
        for (Neighbour neighbour : neighbours) {
            if (last.applyAsInt(neighbour.halo) > end) {
                return Math.max(first.applyAsInt(own), 2 * end - last.applyAsInt(stored));
            }
        }
        return end;
    }

    /** A copy of the values that a neighbour needs. */
    public double[] borderFor(Neighbour neighbour) {
        DoubleBuffer border = DoubleBuffer.allocate((int) neighbour.border.count());
        stored.forRows(neighbour.border, (from, to) -> border.put(values, from, to - from));
        return border.array();
    }

    /** Takes what a neighbour's {@link #borderFor} has given. */
    public void fillHalo(Neighbour neighbour, double[] border) {
        neighbour.requireFit(border);
        DoubleBuffer rest = DoubleBuffer.wrap(border);
        stored.forRows(neighbour.halo, (from, to) -> rest.get(values, from, to - from));
    }
}
