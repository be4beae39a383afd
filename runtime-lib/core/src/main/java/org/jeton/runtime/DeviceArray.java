package org.jeton.runtime;

import org.jeton.runtime.jvm.Jars;

/**
 * An array that stays on a device between launches and firings, for a kernel to take in the place of a Java array. It
 * can be a token, but cannot travel to another rank. It moves by itself to whichever device uses it, and one launch uses
 * it at a time. Only {@link #of} makes one.
 *
 * @param <A> the type of the Java array, such as {@code float[]}
 */
public interface DeviceArray<A> extends AutoCloseable {
    /** Takes a copy, which goes to a device at its first launch. So this needs no device. */
    static <A> DeviceArray<A> of(A array) {
        return Maker.INSTANCE.copyOf(array);
    }

    /** The service behind {@link #of}, which the runtime's OpenCL part provides. Nets have no use for it. */
    interface Maker {
        /** The provider. */
        Maker INSTANCE = Jars.provider(Maker.class);

        /** {@return as {@link DeviceArray#of}} */
        <A> DeviceArray<A> copyOf(A array);
    }

    int length();

    /** A copy of its present content. */
    A download();

    /** A copy of some cells, row by row, where the array holds a whole box of them with x running fastest. */
    A download(GridBlock.Cells part, GridBlock.Cells whole);

    /** Sets the cells that {@link #download(GridBlock.Cells, GridBlock.Cells)} would give, and leaves the others. */
    void upload(GridBlock.Cells part, GridBlock.Cells whole, A values);

    /** Frees the device's memory now, rather than when the array is collected. It cannot be used afterwards. */
    @Override
    void close();
}
