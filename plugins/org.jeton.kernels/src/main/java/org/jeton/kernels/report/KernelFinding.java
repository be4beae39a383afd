package org.jeton.kernels.report;

import com.google.gson.annotations.SerializedName;

/**
 * A fault of a kernel. Its message and work-items are those of the first launch that had it.
 *
 * @param buffer empty if none is involved
 * @param otherLine that of a race's other access, or of where other work-items wait; else the same as {@code line}
 */
public record KernelFinding(
        Kind kind,
        String kernel,
        String file,
        int line,
        int column,
        String otherFile,
        int otherLine,
        String buffer,
        Ids workItems,
        String message) {
    /** In the order in which a launch reports them, since an earlier one may be the cause of a later one. */
    public enum Kind {
        @SerializedName("deadlock")
        DEADLOCK("deadlock"),
        @SerializedName("barrier-divergence")
        BARRIER_DIVERGENCE("barrier divergence"),
        @SerializedName("out-of-bounds")
        OUT_OF_BOUNDS("out-of-bounds access"),
        @SerializedName("race")
        RACE("data race");

        private final String words;

        Kind(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    /** The kind, the kernel and the message. */
    public String text() {
        return kind.words() + " in " + kernel + ": " + message;
    }
}
