package org.jeton.verifier.hazard;

/** Some of the net's Java has given two different results from one state. The message is the whole report. */
public final class NondeterminismException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    NondeterminismException(HazardWording wording, CodeUnderTest subject) {
        super(wording.at(
                        subject,
                        (subject.rank() < 0 ? "" : "on rank " + subject.rank() + " ")
                                + "gives two different results from one state. Make it depend only on its tokens, the"
                                + " parameters and ctx; for random numbers, keep a seeded generator in a token.")
                .getMessage());
    }
}
