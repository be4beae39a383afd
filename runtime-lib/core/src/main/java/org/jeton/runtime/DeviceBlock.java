package org.jeton.runtime;

import java.util.List;
import org.jeton.runtime.GridBlock.Cells;
import org.jeton.runtime.GridBlock.Neighbour;

/** A {@link GridBlock} whose arrays stay on a device, for the standard module {@code DeviceHalo}. Only its borders are copied. */
public record DeviceBlock(
        Cells own, Cells stored, List<Neighbour> neighbours, DeviceArray<double[]> values, DeviceArray<double[]> next) {
    /** Takes a copy of both arrays. */
    public static DeviceBlock of(GridBlock block) {
        return new DeviceBlock(
                block.own(),
                block.stored(),
                block.neighbours(),
                DeviceArray.of(block.values()),
                DeviceArray.of(block.next()));
    }

    /** A copy in Java arrays, which can also travel. */
    public GridBlock download() {
        return new GridBlock(own, stored, neighbours, values.download(), next.download());
    }

    /** The block after a step: its next values are the present ones. */
    public DeviceBlock swapped() {
        return new DeviceBlock(own, stored, neighbours, /* values= */ next, /* next= */ values);
    }

    /** What to add to an index for the next cell in y. */
    public int strideY() {
        return stored.width();
    }

    public int strideZ() {
        return stored.width() * stored.height();
    }

    public int index(int x, int y, int z) {
        return stored.index(x, y, z);
    }

    @Override
    public String toString() {
        return "DeviceBlock of " + own;
    }

    /** A copy of the values that a neighbour needs. */
    public double[] borderFor(Neighbour neighbour) {
        return values.download(neighbour.border(), stored);
    }

    /** Takes what a neighbour's {@link #borderFor} has given. */
    public void fillHalo(Neighbour neighbour, double[] border) {
        neighbour.requireFit(border);
        values.upload(neighbour.halo(), stored, border);
    }
}
