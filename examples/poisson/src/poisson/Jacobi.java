package poisson;

import java.util.Locale;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.Context;
import org.jeton.runtime.GridBlock;

/** The numerics. Each step gives a cell the mean of its four neighbours, and its share of the source. */
public final class Jacobi {
    /** Measuring reads the grid once more, so only every so many steps do it. */
    private static final int MEASURED = 100;

    /** How far the solver is: the largest residual and the largest value, when they were last measured. */
    public record Progress(int steps, double residual, double peak) {
        public static final Progress NONE = new Progress(0, 1, 0);

        public static Progress worse(Progress one, Progress other) {
            return new Progress(one.steps, Math.max(one.residual, other.residual), Math.max(one.peak, other.peak));
        }

        public boolean isFinal(double tolerance, int mostSteps) {
            return residual <= tolerance || steps >= mostSteps;
        }

        public String describe(double tolerance) {
            String outcome = residual <= tolerance ? "converged" : "not converged";
            return String.format(Locale.ROOT, "%s after %d steps: the peak is %.7f", outcome, steps, peak);
        }
    }

    private Jacobi() {}

    public static GridBlock start(Context ctx, int size) {
        if (size < 1) {
            throw new BadInputException("SIZE must be at least 1, but is " + size + ".");
        }
        return GridBlock.of(ctx, 1, false, size, size);
    }

    public static void interior(GridBlock block, int size) {
        block.forInterior((from, to) -> relax(block, from, to, source(size)));
    }

    /** Completes the step once the halo is there. */
    public static Progress finish(GridBlock block, int size, Progress last) {
        block.forEdge((from, to) -> relax(block, from, to, source(size)));
        if ((last.steps + 1) % MEASURED != 0) {
            return new Progress(last.steps + 1, last.residual, last.peak);
        }
        double[] largest = new double[2];
        block.forOwn((from, to) -> {
            for (int i = from; i < to; i++) {
                largest[0] = Math.max(largest[0], Math.abs(block.next()[i] - block.values()[i]));
                largest[1] = Math.max(largest[1], block.next()[i]);
            }
        });
        return new Progress(last.steps + 1, 4 * largest[0] / source(size), largest[1]);
    }

    private static double source(int size) {
        return 1 / ((size + 1.0) * (size + 1.0));
    }

    private static void relax(GridBlock block, int from, int to, double source) {
        double[] now = block.values();
        double[] next = block.next();
        int row = block.strideY();
        for (int i = from; i < to; i++) {
            next[i] = (now[i - 1] + now[i + 1] + now[i - row] + now[i + row] + source) / 4;
        }
    }
}
