package org.jeton.runtime.replay;

/**
 * Stands for {@code ThreadLocalRandom}, which is final and cannot be seeded. {@code ClassRewriter} writes this class's
 * name over that one's, so both must be equally long.
 */
public final class CurrentRandom extends UnseededRandom {
    private static final long serialVersionUID = 1;

    private static final CurrentRandom INSTANCE = new CurrentRandom();

    private CurrentRandom() {}

    public static CurrentRandom current() {
        return INSTANCE;
    }

    @Override
    public synchronized void setSeed(long seed) {
        // The constructor of Random calls this too.
        if (INSTANCE != null) {
            throw new UnsupportedOperationException();
        }
    }
}
