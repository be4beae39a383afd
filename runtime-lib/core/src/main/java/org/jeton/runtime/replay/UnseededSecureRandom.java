package org.jeton.runtime.replay;

import java.nio.ByteBuffer;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.function.LongSupplier;

/** Stands for a {@code SecureRandom}. Each step that uses one takes a seed from the system's, and records that. */
final class UnseededSecureRandom extends SecureRandom {
    private static final long serialVersionUID = 1;

    /** The JDK's only algorithm that follows from its seed alone. Its state has 20 bytes. */
    private static final String REPEATABLE = "SHA1PRNG";

    private static final int SEED_BYTES = 24;

    static SecureRandom seededBy(LongSupplier entropy) {
        ByteBuffer seed = ByteBuffer.allocate(SEED_BYTES);
        while (seed.hasRemaining()) {
            seed.putLong(entropy.getAsLong());
        }
        try {
            SecureRandom random = SecureRandom.getInstance(REPEATABLE);
            random.setSeed(seed.array());
            return random;
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void nextBytes(byte[] bytes) {
        Journal journal = Journal.current();
        if (journal == null) {
            super.nextBytes(bytes);
        } else {
            journal.secureRandom().nextBytes(bytes);
        }
    }

    @Override
    public byte[] generateSeed(int length) {
        byte[] seed = new byte[length];
        nextBytes(seed);
        return seed;
    }

    /** The inherited method makes two at a time, and would hand the second to another step. */
    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized")
    public double nextGaussian() {
        return nextGaussian(0, 1);
    }

    private Object writeReplace() {
        return new SecureRandom();
    }
}
