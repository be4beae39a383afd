package org.jeton.graphics;

import java.util.List;
import org.jeton.graphics.geometry.Size;

/**
 * The kinds of text in a diagram. Widths are generous estimates rather than measurements, so that a net has the same
 * geometry on every machine and with no display.
 */
public enum Typeface {
    /** Bold and proportional. */
    NAME(13, 17),
    /** Monospaced. */
    CODE(12, 15),
    /** Proportional, for details and badges. */
    SMALL(10, 13);

    private final int pixels;
    private final int lineHeight;

    Typeface(int pixels, int lineHeight) {
        this.pixels = pixels;
        this.lineHeight = lineHeight;
    }

    public int pixels() {
        return pixels;
    }

    public int lineHeight() {
        return lineHeight;
    }

    public Size measure(List<String> lines) {
        return new Size(lines.stream().mapToInt(this::width).max().orElse(0), lines.size() * lineHeight);
    }

    public int width(String text) {
        return (int) Math.ceil(pixels * text.codePoints().mapToDouble(this::ems).sum()) + 4;
    }

    private double ems(int character) {
        if (character >= 0x2e80) {
            return 1.05;
        }
        if (this == CODE) {
            return 0.605;
        }
        if (" iljtfr.,:;'!|()[]I".indexOf(character) >= 0) {
            return 0.44;
        }
        if ("mwMW@".indexOf(character) >= 0) {
            return 1.05;
        }
        return Character.isUpperCase(character) ? 0.8 : 0.69;
    }
}
