package org.jeton.ui.stepping;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.JavaText;
import org.jeton.simulator.Breakpoints;
import org.jeton.ui.Dialogs;
import org.jeton.ui.player.Simulator;

/** Lists the breakpoints. Those on nodes are set on the canvas, and conditions here. */
public final class BreakpointList {
    private final Simulator simulator;
    private final ListPanel list;
    private final List<Runnable> removals = new ArrayList<>();

    public BreakpointList(Composite parent, Simulator simulator) {
        this.simulator = simulator;
        list = new ListPanel(parent, "Right-click a place or a transition to set one.");
        if (simulator.canGoBack()) {
            list.addButton("condition", "Add a Condition…", this::addCondition);
        }
        list.addRowButton("close", "Remove", row -> removals.get(row).run());
        simulator.addListener(this::refresh);
    }

    public Control control() {
        return list.control();
    }

    /** The transitions and then the places that have a breakpoint. */
    static List<Id.Shape> nodes(Simulator simulator) {
        var all = simulator.breakpoints();
        return Stream.concat(
                        all.transitions().stream().map(Id::transition),
                        all.places().stream().map(Id::place))
                .toList();
    }

    static void toggle(Simulator simulator, Id.Shape node) {
        var all = simulator.breakpoints();
        var names = new TreeSet<>(node.isPlace() ? all.places() : all.transitions());
        if (!names.remove(node.name())) {
            names.add(node.name());
        }
        simulator.setBreakpoints(
                node.isPlace()
                        ? new Breakpoints(all.transitions(), names, all.conditions())
                        : new Breakpoints(names, all.places(), all.conditions()));
    }

    private void addCondition() {
        Dialogs.askText(
                        "Break on a Condition",
                        "Java that sees each place as a list of its tokens on all ranks, such as jobs.size() > 2",
                        "",
                        text -> text.isBlank()
                                ? ""
                                : JavaText.spill(text, false).orElse(null))
                .ifPresent(added ->
                        setConditions(Stream.concat(simulator.breakpoints().conditions().stream(), Stream.of(added))));
    }

    private void setConditions(Stream<String> conditions) {
        var all = simulator.breakpoints();
        simulator.setBreakpoints(new Breakpoints(
                all.transitions(), all.places(), conditions.distinct().toList()));
    }

    private void refresh() {
        var all = simulator.breakpoints();
        var rows = new ArrayList<Map.Entry<String, String>>();
        removals.clear();
        for (var node : nodes(simulator)) {
            rows.add(Map.entry(node.keyword(), node.name() + (node.isPlace() ? " changes" : " starts")));
            removals.add(() -> toggle(simulator, node));
        }
        for (var condition : all.conditions()) {
            rows.add(Map.entry("condition", condition));
            removals.add(() -> setConditions(all.conditions().stream().filter(other -> !other.equals(condition))));
        }
        list.show(rows);
    }
}
