package heatflow;

import java.util.Arrays;

/**
 * Consecutive rows of a grid of temperatures that is rolled into a cylinder: the last row touches the first. Beyond
 * both ends of each row the temperature is 0, and a square in the middle of the grid is held at {@link #HOT}.
 *
 * <p>A cell's arithmetic does not depend on which band holds it, so every split gives the same bits.
 */
public final class Band {
    public static final double HOT = 100;

    private final int width;
    private final int height;
    private final int firstRow;
    private double[][] current;
    private double[][] next;
    private int steps;

    /** Band number {@code part} of {@code parts} nearly equal ones. There may be no more parts than rows. */
    public Band(int width, int height, int part, int parts) {
        this.width = width;
        this.height = height;
        firstRow = (int) ((long) height * part / parts);
        int rows = (int) ((long) height * (part + 1) / parts) - firstRow;
        current = new double[rows][width];
        next = new double[rows][width];
        heat();
    }

    /** How often the band has advanced. */
    public int steps() {
        return steps;
    }

    /** What the simulator shows of a token. */
    @Override
    public String toString() {
        return "from row " + firstRow + ", step " + steps;
    }

    /** The band's own first row, not a copy. The next {@link #advance} leaves it intact; the one after reuses it. */
    public double[] top() {
        return current[0];
    }

    /** Like {@link #top}, for the last row. */
    public double[] bottom() {
        return current[current.length - 1];
    }

    /** The band's own rows, not copies. */
    public double[][] rows() {
        return current;
    }

    /** One time step, given the rows next to the band: each cell becomes the mean of its four neighbours. */
    public void advance(double[] above, double[] below) {
        int last = current.length - 1;
        for (int y = 0; y <= last; y++) {
            relax(y == 0 ? above : current[y - 1], current[y], y == last ? below : current[y + 1], next[y]);
        }
        double[][] old = current;
        current = next;
        next = old;
        heat();
        steps++;
    }

    /** The heat in each row. Adding these up in the grid's order rounds the same way for every split. */
    public double[] rowSums() {
        double[] sums = new double[current.length];
        for (int y = 0; y < sums.length; y++) {
            for (double cell : current[y]) {
                sums[y] += cell;
            }
        }
        return sums;
    }

    /** The two ends stand apart so that the loop has no branch, which lets the JIT vectorise it. */
    private static void relax(double[] up, double[] row, double[] down, double[] result) {
        int last = row.length - 1;
        for (int x = 1; x < last; x++) {
            result[x] = (row[x - 1] + row[x + 1] + up[x] + down[x]) * 0.25;
        }
        result[0] = ((last > 0 ? row[1] : 0) + up[0] + down[0]) * 0.25;
        result[last] = ((last > 0 ? row[last - 1] : 0) + up[last] + down[last]) * 0.25;
    }

    private void heat() {
        int side = Math.max(1, Math.min(width, height) / 10);
        int left = (width - side) / 2;
        int top = (height - side) / 2 - firstRow;
        for (int y = Math.max(0, top); y < Math.min(current.length, top + side); y++) {
            Arrays.fill(current[y], left, left + side, HOT);
        }
    }
}
