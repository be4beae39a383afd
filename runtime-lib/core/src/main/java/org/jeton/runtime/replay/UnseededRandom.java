package org.jeton.runtime.replay;

import java.util.Random;

/**
 * Stands for a {@code new Random()}. It has no state, and draws from the step of whoever asks, so workers may share it
 * in any order. Once it is given a seed it is an ordinary one.
 */
public class UnseededRandom extends Random {
    private static final long serialVersionUID = 1;

    private volatile boolean seeded;

    UnseededRandom() {
        super(0);
        seeded = false;
    }

    @Override
    public synchronized void setSeed(long seed) {
        super.setSeed(seed);
        seeded = true;
    }

    @Override
    protected final int next(int bits) {
        return seeded ? super.next(bits) : Generators.current().nextInt() >>> (Integer.SIZE - bits);
    }

    @Override
    public final long nextLong() {
        return seeded ? super.nextLong() : Generators.current().nextLong();
    }

    @Override
    public final double nextDouble() {
        return seeded ? super.nextDouble() : Generators.current().nextDouble();
    }

    /** The inherited method makes two at a time, and would hand the second to another step. */
    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized")
    public final double nextGaussian() {
        return seeded ? super.nextGaussian() : Generators.current().nextGaussian();
    }

    /** It travels as a plain one. */
    final Object writeReplace() {
        return new Random(nextLong());
    }
}
