package org.jeton.ui.monitor;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.jeton.diagram.state.StateWording;
import org.jeton.runtime.counting.MachineProperty;
import org.jeton.runtime.monitoring.feed.RunIntroduction;
import org.jeton.ui.Columns;
import org.jeton.ui.Look;
import org.jeton.viewer.LiveRun;
import org.jeton.viewer.RunProgress;

/** A run's hosts, each with its GPUs and ranks, and each rank with its devices; all with their properties. */
final class MachineTree {
    /** Ranks from this one on have no row. */
    private static final int MOST_RANKS = 512;

    private final Tree tree;
    private final Map<List<Object>, TreeItem> parts = new HashMap<>();
    private final Map<Integer, TreeItem> firings = new HashMap<>();
    private int listed;

    MachineTree(Composite parent) {
        tree = Columns.tree(parent, "Part", "Value");
    }

    /** The host of the selected row, or else the first host. */
    String host(RunIntroduction introduction) {
        return Stream.of(tree.getSelection())
                .map(row -> (String) row.getData())
                .findFirst()
                .orElse(introduction.hosts().getFirst());
    }

    void refresh(RunIntroduction introduction, List<LiveRun.Told> facts, RunProgress progress) {
        var hosts = introduction.hosts();
        if (parts.isEmpty()) {
            for (var host : hosts.stream().distinct().toList()) {
                var row = new TreeItem(tree, SWT.NONE);
                fill(row, host, "host", host, StateWording.count(Collections.frequency(hosts, host), "rank"));
                parts.put(List.of(host), row);
            }
        }
        var added = facts.subList(listed, facts.size());
        listed = facts.size();
        added.stream().filter(each -> each.rank() < MOST_RANKS).forEach(each -> add(hosts, each.rank(), each.fact()));
        firings.forEach((rank, row) -> {
            var count = StateWording.count(progress.total().firedByRank[rank], "firing");
            if (!count.equals(row.getText(1))) {
                row.setText(1, count);
            }
        });
    }

    private void add(List<String> hosts, int rank, MachineProperty property) {
        var host = Objects.requireNonNull(parts.get(List.<Object>of(hosts.get(rank))));
        var part =
                switch (property.about()) {
                    case HOST -> host;
                    case GPU ->
                        child(host, List.of(hosts.get(rank), property.unit()), "device", "GPU " + property.unit());
                    case RANK -> rank(host, rank);
                    case DEVICE ->
                        child(rank(host, rank), List.of(rank, property.unit()), "device", "Device " + property.unit());
                    case LACK -> null;
                };
        if (part != null && property.name().equals("Name") && !part.equals(host)) {
            part.setText(1, property.value());
        } else if (part != null) {
            // Properties come before the parts.
            int index = (int) Stream.of(part.getItems())
                    .takeWhile(row -> row.getImage() == null)
                    .count();
            fill(new TreeItem(part, SWT.NONE, index), (String) part.getData(), "", property.name(), property.value());
        }
        if (part != null && rank == 0) {
            host.setExpanded(true);
            part.setExpanded(true);
        }
    }

    private TreeItem rank(TreeItem host, int rank) {
        return firings.computeIfAbsent(rank, _ -> {
            int later = (int) firings.entrySet().stream()
                    .filter(other ->
                            other.getKey() > rank && other.getValue().getData().equals(host.getData()))
                    .count();
            var row = new TreeItem(host, SWT.NONE, host.getItemCount() - later);
            fill(row, (String) host.getData(), "rank", "Rank " + rank, "");
            return row;
        });
    }

    private TreeItem child(TreeItem parent, List<Object> key, String icon, String name) {
        return parts.computeIfAbsent(key, _ -> {
            var row = new TreeItem(parent, SWT.NONE);
            fill(row, (String) parent.getData(), icon, name, "");
            return row;
        });
    }

    private static void fill(TreeItem row, String host, String icon, String name, String value) {
        row.setData(host);
        if (!icon.isEmpty()) {
            row.setImage(Look.image(icon));
        }
        row.setText(new String[] {name, value});
    }
}
