package org.jeton.kernels.report;

import com.google.gson.annotations.SerializedName;
import java.util.List;

/**
 * A piece of a folded instruction sequence: straight code up to an access, a call or a jump; or a series of other nodes.
 *
 * @param site the number of that code, or of the loop
 * @param label the buffers accessed, the function called, or the way that a branch went
 * @param first the number of the first instruction of straight code, which has {@code length} of them
 */
public record FoldedNode(
        Kind kind, int site, SourceLocation place, String label, int first, int length, List<Part> parts) {
    /** What straight code ends with, or what a series is. */
    public enum Kind {
        @SerializedName("plain")
        PLAIN,
        @SerializedName("read")
        READ,
        @SerializedName("write")
        WRITE,
        @SerializedName("atomic")
        ATOMIC,
        @SerializedName("barrier")
        BARRIER,
        @SerializedName("branch")
        BRANCH,
        @SerializedName("call")
        CALL,
        /** All that a work-item ran. */
        @SerializedName("root")
        ROOT,
        /** All laps of a loop. */
        @SerializedName("loop")
        LOOP,
        /** Different laps that take turns. */
        @SerializedName("pattern")
        PATTERN,
        @SerializedName("lap")
        LAP
    }

    /** An earlier node of the same launch, by its index, so many times in a row. */
    public record Part(int node, int count) {}

    public boolean isStraight() {
        return length > 0;
    }
}
