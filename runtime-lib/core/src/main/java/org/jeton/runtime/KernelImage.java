package org.jeton.runtime;

import java.lang.reflect.Array;
import java.util.Arrays;

/**
 * A Java array as a kernel's image, such as an {@code image2d_t}. It is not copied: a kernel that writes the image writes
 * the array. A pixel's channels lie side by side, and the first dimension changes fastest.
 */
public final class KernelImage {
    /** What a kernel makes of a channel, and so which functions read and write it. */
    public enum Kind {
        /** For {@code read_imagef}; that of a {@code float[]}. */
        FLOAT,
        /** For {@code read_imageui}; that of the other arrays, unless another is chosen. */
        UNSIGNED,
        /** For {@code read_imagei}. */
        SIGNED,
        /** For {@code read_imagef}, which scales unsigned bytes or shorts to the range from 0 to 1. */
        NORMALISED
    }

    private final Object pixels;
    private final Kind kind;
    private final int channels;
    private final int[] sizes;

    private KernelImage(Object pixels, Kind kind, int channels, int[] sizes) {
        if (channels != 1 && channels != 2 && channels != 4) {
            throw new IllegalArgumentException("an image has 1, 2 or 4 channels, not " + channels);
        }
        if (sizes.length < 1 || sizes.length > 3 || Arrays.stream(sizes).anyMatch(size -> size < 1)) {
            throw new IllegalArgumentException(
                    "an image has one to three sizes, each at least 1, not " + Arrays.toString(sizes));
        }
        if (Arrays.stream(sizes).asDoubleStream().reduce(channels, (a, b) -> a * b) != Array.getLength(pixels)) {
            throw new IllegalArgumentException("an array of " + Array.getLength(pixels) + " is no image of "
                    + Arrays.toString(sizes) + " pixels with " + channels + " channels");
        }
        this.pixels = pixels;
        this.kind = kind;
        this.channels = channels;
        this.sizes = sizes.clone();
    }

    /** Of 1, 2 or 4 channels, and a width, height and depth as far as it has them. An array of images has their number last. */
    public static KernelImage of(float[] pixels, int channels, int... sizes) {
        return new KernelImage(pixels, Kind.FLOAT, channels, sizes);
    }

    public static KernelImage of(int[] pixels, int channels, int... sizes) {
        return new KernelImage(pixels, Kind.UNSIGNED, channels, sizes);
    }

    public static KernelImage of(short[] pixels, int channels, int... sizes) {
        return new KernelImage(pixels, Kind.UNSIGNED, channels, sizes);
    }

    public static KernelImage of(byte[] pixels, int channels, int... sizes) {
        return new KernelImage(pixels, Kind.UNSIGNED, channels, sizes);
    }

    /** The same whole numbers, as {@link Kind#SIGNED}. */
    public KernelImage signed() {
        if (pixels instanceof float[]) {
            throw new IllegalArgumentException("only an image of whole numbers can be made signed");
        }
        return new KernelImage(pixels, Kind.SIGNED, channels, sizes);
    }

    /** The same bytes or shorts, as {@link Kind#NORMALISED}. */
    public KernelImage normalised() {
        if (!(pixels instanceof byte[] || pixels instanceof short[])) {
            throw new IllegalArgumentException("only an image of bytes or shorts can be normalised");
        }
        return new KernelImage(pixels, Kind.NORMALISED, channels, sizes);
    }

    /** The array that it was made of. */
    public Object pixels() {
        return pixels;
    }

    public Kind kind() {
        return kind;
    }

    public int channels() {
        return channels;
    }

    public int[] sizes() {
        return sizes.clone();
    }
}
