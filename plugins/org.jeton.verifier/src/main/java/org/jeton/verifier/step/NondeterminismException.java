package org.jeton.verifier.step;

/** Some of the net's Java has given two different results from one state. */
public final class NondeterminismException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    NondeterminismException(String what) {
        super(what
                + " gives two different results from one state. Make it depend only on its tokens, the parameters and"
                + " ctx; for random numbers, keep a seeded generator in a token.");
    }
}
