package org.jeton.generator.kernel;

/** A type that Java cannot pass, with its text as the message. */
final class UnknownType extends Exception {
    private static final long serialVersionUID = 1;

    UnknownType(String what) {
        super(what, null, false, false);
    }
}
