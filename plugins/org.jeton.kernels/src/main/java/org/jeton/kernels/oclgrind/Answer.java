package org.jeton.kernels.oclgrind;

import java.util.List;
import java.util.Map;
import org.jeton.kernels.report.FoldedNode;
import org.jeton.kernels.report.Ids;
import org.jeton.kernels.report.KernelFinding;
import org.jeton.kernels.report.SourceLocation;
import org.jeton.kernels.report.WorkClass;

/**
 * What the plug-in has seen of a launch, as {@code answer.h} writes it.
 *
 * @param stop why it gave up: budget, waiting, memory, recursion or unsupported; empty if it did not
 * @param orderMatters whether a warp parted and a work-item polled, so that the other order of a branch's sides could deadlock
 * @param unfolded the instructions of each work-item, if the job asked for them
 */
public record Answer(
        String stop,
        String detail,
        SourceLocation stopAt,
        boolean orderMatters,
        Ids groups,
        long analysed,
        long classes,
        List<WorkClass> rows,
        List<FoldedNode> nodes,
        List<Fault> faults,
        Map<Long, List<Integer>> unfolded) {
    /** The first case of one fault, and all work-items and classes that had it. {@code index} and {@code length} are in elements. */
    public record Fault(
            KernelFinding.Kind kind,
            String cause,
            String buffer,
            String space,
            long index,
            long length,
            Party first,
            Party second,
            Ids items,
            List<Spot> spots) {}

    /** Some work-items and what they do; there may be none. */
    public record Party(SourceLocation place, String action, Ids items) {}

    /** A class, and the site of its part in a fault. */
    public record Spot(int row, int site) {}
}
