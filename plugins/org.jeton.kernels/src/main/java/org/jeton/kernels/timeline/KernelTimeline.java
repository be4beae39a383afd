package org.jeton.kernels.timeline;

import java.util.List;
import org.jeton.kernels.report.InspectedLaunch;
import org.jeton.kernels.report.SourceLocation;

/**
 * A launch's classes as rows. A column is one place in the source, so classes that do the same stand above each other.
 *
 * @param note what is left out; empty if nothing is
 */
public record KernelTimeline(List<Column> columns, List<Row> rows, String note) {
    /** What a column shows. */
    public enum Kind {
        READ,
        WRITE,
        ATOMIC,
        BARRIER,
        BRANCH,
        CALL,
        /** Begins laps that are alike; its cell has their number. */
        LOOP,
        LOOP_END,
        /** An access to private memory, which is shown only for a finding. */
        PRIVATE
    }

    /** {@code label} is the buffer, or the function. */
    public record Column(Kind kind, SourceLocation place, String label) {
        /** What a cell with this text means. */
        public String meaning(String text) {
            return switch (kind) {
                case READ -> "Reads " + label;
                case WRITE -> "Writes " + label;
                case ATOMIC -> "Atomic function on " + label;
                case BARRIER -> "Barrier";
                case BRANCH -> "Branch: " + text;
                case CALL -> "Calls " + label;
                case LOOP -> "Loop: " + text;
                case LOOP_END -> "End of the loop's laps";
                case PRIVATE -> "Accesses private memory";
            };
        }
    }

    /**
     * One thing that a class did.
     *
     * @param parts whether this is where its class leaves its nearest relative
     * @param finding the index of one of the report's, or -1
     */
    public record Cell(int column, String text, boolean parts, int finding) {}

    /**
     * One class.
     *
     * @param relative the index of the earlier row that it has the longest start in common with, or -1
     * @param remark where it parts from that row, and why it ends early
     */
    public record Row(String title, String ids, List<Cell> cells, int relative, String remark, boolean faulty) {}

    public static KernelTimeline of(InspectedLaunch launch) {
        return new TimelineBuilder(launch).build();
    }
}
