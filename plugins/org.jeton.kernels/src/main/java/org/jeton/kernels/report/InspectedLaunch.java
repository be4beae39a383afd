package org.jeton.kernels.report;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A launch, and all others that showed just the same.
 *
 * @param classes how many different instruction sequences the analysed work-items ran
 * @param coverage which groups were analysed, and what follows from that
 * @param rows the classes, the largest first
 * @param spots where its findings are
 */
public record InspectedLaunch(
        String kernel,
        long workItems,
        List<Long> size,
        List<Long> groupSize,
        long groups,
        Ids analysedGroups,
        long analysedWorkItems,
        long classes,
        long repeats,
        String coverage,
        List<WorkClass> rows,
        List<FoldedNode> nodes,
        List<Spot> spots) {
    /** One of the report's findings, in a class, at the site of some straight code. */
    public record Spot(int finding, int row, int site) {}

    public InspectedLaunch repeated(long times) {
        return new InspectedLaunch(
                kernel,
                workItems,
                size,
                groupSize,
                groups,
                analysedGroups,
                analysedWorkItems,
                classes,
                times,
                coverage,
                rows,
                nodes,
                spots);
    }

    /** Its sizes and its number of classes. */
    public String summary() {
        return (size.size() == 1 ? "" : sides(size) + " = ") + Counts.of(workItems, "work-item") + " in "
                + Counts.of(groups, "group") + " of " + sides(groupSize) + "; " + Counts.of(classes, "class")
                + (repeats == 1 ? "" : "; " + Counts.of(repeats) + " launches alike");
    }

    private static String sides(List<Long> sizes) {
        return sizes.stream().map(Counts::of).collect(Collectors.joining(" × "));
    }
}
