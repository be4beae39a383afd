package org.jeton.language.model;

/** Something wrong with a net. The message says what, and where it can, what to do. */
public record Problem(Severity severity, Span span, String message) {
    /** An error stops a net from running; a warning does not. */
    public enum Severity {
        ERROR,
        WARNING
    }

    public static Problem error(Span span, String message) {
        return new Problem(Severity.ERROR, span, message);
    }

    public static Problem warning(Span span, String message) {
        return new Problem(Severity.WARNING, span, message);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }
}
