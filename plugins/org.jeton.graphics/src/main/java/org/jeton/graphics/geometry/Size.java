package org.jeton.graphics.geometry;

/** A width and a height. */
public record Size(int width, int height) {
    public Size atLeast(Size other) {
        return new Size(Math.max(width, other.width), Math.max(height, other.height));
    }
}
