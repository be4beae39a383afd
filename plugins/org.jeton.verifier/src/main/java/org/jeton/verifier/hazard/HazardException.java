package org.jeton.verifier.hazard;

/** The net does something that the search cannot follow. The message is the whole report, from its position on. */
public final class HazardException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    HazardException(String report) {
        super(report);
    }
}
