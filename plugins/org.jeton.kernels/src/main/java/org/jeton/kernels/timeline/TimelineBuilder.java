package org.jeton.kernels.timeline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jeton.kernels.report.Counts;
import org.jeton.kernels.report.FoldedNode;
import org.jeton.kernels.report.Ids;
import org.jeton.kernels.report.InspectedLaunch;
import org.jeton.kernels.report.WorkClass;

/** Chooses the classes that a timeline has room for, and finds where they part ways. */
final class TimelineBuilder {
    private static final int MOST_ROWS = 200;
    private static final int MOST_COLUMNS = 800;

    private record Placed(int number, Strip strip, List<Alignment.Slot> slots, int relative, String remark) {}

    private final InspectedLaunch launch;
    private final FoldedSequences sequences;
    private final Alignment alignment = new Alignment();
    private final List<Placed> placed = new ArrayList<>();

    /** For each class with findings, their indices by site. */
    private final Map<Integer, Map<Integer, Integer>> findings = new HashMap<>();

    TimelineBuilder(InspectedLaunch launch) {
        this.launch = launch;
        sequences = new FoldedSequences(launch.nodes());
        launch.spots()
                .forEach(spot -> findings.computeIfAbsent(spot.row(), _ -> new HashMap<>())
                        .putIfAbsent(spot.site(), spot.finding()));
    }

    KernelTimeline build() {
        // The first class of each finding has a row, whatever its size.
        Set<Integer> needed = Set.copyOf(launch.spots().stream()
                .collect(Collectors.toMap(InspectedLaunch.Spot::finding, InspectedLaunch.Spot::row, Math::min))
                .values());
        for (int number = 0; number < launch.rows().size(); number++) {
            if (needed.contains(number) || (placed.size() < MOST_ROWS && alignment.width() < MOST_COLUMNS)) {
                place(number);
            }
        }
        long hidden = launch.classes() - placed.size();
        return new KernelTimeline(
                alignment.columns(),
                placed.stream().map(this::row).toList(),
                hidden == 0
                        ? ""
                        : "There is no room for " + Counts.of(hidden, "smaller class")
                                + ". Choose fewer groups to see more.");
    }

    private void place(int number) {
        WorkClass own = launch.rows().get(number);
        if (own.root() < 0) {
            return;
        }
        int relative = -1;
        long common = -1;
        for (int i = 0; i < placed.size(); i++) {
            long shared = sequences.commonStart(
                    own.root(), launch.rows().get(placed.get(i).number).root());
            if (shared > common) {
                relative = i;
                common = shared;
            }
        }
        List<String> remarks = new ArrayList<>();
        // Else one of the two was only stopped earlier.
        boolean parts = relative >= 0
                && common < sequences.length(own.root())
                && common
                        < sequences.length(
                                launch.rows().get(placed.get(relative).number).root());
        if (parts) {
            FoldedNode branch = sequences.at(own.root(), common);
            remarks.add("parts from class " + (placed.get(relative).number + 1) + " at line "
                    + branch.place().line());
        }
        Strip strip = new Strip(sequences, own.root(), parts ? common : -1, findings.getOrDefault(number, Map.of()));
        if (!own.finished()) {
            remarks.add("did not end");
        }
        if (strip.cut) {
            remarks.add("only its start is shown");
        }
        placed.add(new Placed(
                number, strip, alignment.add(strip.items), parts ? relative : -1, String.join("; ", remarks)));
    }

    private KernelTimeline.Row row(Placed one) {
        List<KernelTimeline.Cell> cells = new ArrayList<>();
        for (int i = 0; i < one.slots.size(); i++) {
            Strip.Item item = one.strip.items.get(i);
            cells.add(new KernelTimeline.Cell(one.slots.get(i).position, item.text(), item.parts(), item.finding()));
        }
        Ids items = launch.rows().get(one.number).items();
        return new KernelTimeline.Row(
                "Class " + (one.number + 1) + ": " + Counts.of(items.count(), "work-item"),
                items.text(),
                List.copyOf(cells),
                one.relative,
                one.remark,
                findings.containsKey(one.number));
    }
}
