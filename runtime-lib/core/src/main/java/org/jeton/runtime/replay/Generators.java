package org.jeton.runtime.replay;

import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;

/** What rewritten code calls in place of the JDK's unseeded generators. */
public final class Generators {
    private Generators() {}

    /** The generator of the calling thread's present step. */
    static RandomGenerator current() {
        Journal journal = Journal.current();
        return journal == null ? ThreadLocalRandom.current() : journal.random();
    }

    public static double random() {
        return current().nextDouble();
    }

    public static long seed() {
        return current().nextLong();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, current());
    }

    public static Random newRandom() {
        return new UnseededRandom();
    }

    public static SecureRandom newSecureRandom() {
        return new UnseededSecureRandom();
    }

    public static byte[] getSeed(int length) {
        return newSecureRandom().generateSeed(length);
    }

    public static UUID randomUUID() {
        Journal journal = Journal.current();
        if (journal == null) {
            return UUID.randomUUID();
        }
        byte[] bytes = new byte[2 * Long.BYTES];
        journal.secureRandom().nextBytes(bytes);
        ByteBuffer bits = ByteBuffer.wrap(bytes);
        // Version 4 of the IETF's variant.
        return new UUID((bits.getLong() & ~0xF000L) | 0x4000L, (bits.getLong() >>> 2) | Long.MIN_VALUE);
    }

    /** A generator of the same algorithm as one that the JDK has just made. */
    public static RandomGenerator seededLike(RandomGenerator made) {
        return switch (made) {
            case SecureRandom _ -> newSecureRandom();
            case Random _ -> newRandom();
            default ->
                RandomGeneratorFactory.of(made.getClass().getSimpleName()).create(seed());
        };
    }
}
