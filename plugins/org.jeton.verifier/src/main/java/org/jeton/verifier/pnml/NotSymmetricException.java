package org.jeton.verifier.pnml;

/** A net has something that no symmetric net can say. */
final class NotSymmetricException extends RuntimeException {
    private static final long serialVersionUID = 1;

    static void require(boolean expressible) {
        if (!expressible) {
            throw new NotSymmetricException();
        }
    }
}
