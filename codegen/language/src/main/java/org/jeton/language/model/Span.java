package org.jeton.language.model;

/** A half-open range of {@code char} offsets into the text that was parsed. */
public record Span(int start, int end) {
    public int length() {
        return end - start;
    }

    public boolean contains(int offset) {
        return start <= offset && offset < end;
    }
}
