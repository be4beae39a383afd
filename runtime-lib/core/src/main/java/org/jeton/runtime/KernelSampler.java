package org.jeton.runtime;

/**
 * A kernel's {@code sampler_t}: how it reads a {@link KernelImage}.
 *
 * @param interpolates whether it blends the pixels around a point, or takes the nearest
 * @param isNormalised whether coordinates run from 0 to 1, or count pixels
 * @param edge what lies beyond the image
 */
public record KernelSampler(boolean interpolates, boolean isNormalised, Edge edge) {
    /** Takes the nearest pixel, counts in pixels, and clamps to the edge. */
    public static final KernelSampler NEAREST = new KernelSampler(false, false, Edge.CLAMP_TO_EDGE);

    /** Interpolates, counts in pixels, and clamps to the edge. */
    public static final KernelSampler LINEAR = new KernelSampler(true, false, Edge.CLAMP_TO_EDGE);

    /** OpenCL's addressing modes, in its order. */
    public enum Edge {
        NONE,
        CLAMP_TO_EDGE,
        CLAMP,
        REPEAT,
        MIRRORED_REPEAT
    }

    /** Refuses what OpenCL leaves undefined. */
    public KernelSampler {
        if (!isNormalised && (edge == Edge.REPEAT || edge == Edge.MIRRORED_REPEAT)) {
            throw new IllegalArgumentException(edge + " needs normalised coordinates; call normalised() first");
        }
    }

    /** The same with coordinates from 0 to 1. */
    public KernelSampler normalised() {
        return new KernelSampler(interpolates, true, edge);
    }

    /** The same with another edge. */
    public KernelSampler with(Edge other) {
        return new KernelSampler(interpolates, isNormalised, other);
    }
}
