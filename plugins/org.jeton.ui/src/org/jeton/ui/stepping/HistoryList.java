package org.jeton.ui.stepping;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.jeton.diagram.state.StateWording;
import org.jeton.graphics.Ink;
import org.jeton.simulator.Session;
import org.jeton.ui.GridCells;
import org.jeton.ui.Look;
import org.jeton.ui.Panels;
import org.jeton.ui.player.Frame;
import org.jeton.ui.player.Player;
import org.jeton.ui.player.Simulator;

/** The steps round the present one, and the branches that were left. A click goes to the state after a step. */
final class HistoryList {
    private final Composite panel;
    private final Table table;
    private final Combo branches;
    private List<Session.Branch> known = List.of();
    private List<String> rows = List.of();
    private long first;
    private int present;

    HistoryList(Composite parent, Player player) {
        panel = Panels.column(parent, 2);
        table = GridCells.fill(Look.paper(new Table(panel, SWT.FULL_SELECTION | SWT.VIRTUAL)), 50, 50);
        table.setFont(JFaceResources.getTextFont());
        table.addListener(SWT.SetData, event -> {
            var row = (TableItem) event.item;
            row.setText(rows.get(event.index));
            row.setForeground(event.index > present ? Look.colour(Ink.FAINT) : null);
        });
        table.addListener(SWT.Selection, _ -> {
            if (table.getSelectionIndex() >= 0) {
                player.goTo(first + table.getSelectionIndex());
            }
        });
        branches = new Combo(panel, SWT.READ_ONLY);
        GridDataFactory.fillDefaults().hint(50, SWT.DEFAULT).exclude(true).applyTo(branches);
        branches.setVisible(false);
        branches.addListener(SWT.Selection, _ -> {
            if (branches.getSelectionIndex() > 0 && player instanceof Simulator simulator) {
                simulator.resume(branches.getSelectionIndex() - 1);
                branches.select(0);
            }
        });
    }

    Control control() {
        return panel;
    }

    void show(Frame frame) {
        var page = frame.steps();
        first = page.after() == 0 ? 0 : page.after() + 1;
        int width = String.valueOf(page.after() + page.lines().size()).length();
        var next = new ArrayList<String>();
        if (first == 0) {
            next.add(" ".repeat(width + 2) + "(the start)");
        }
        long step = page.after();
        for (var line : page.lines()) {
            var number = String.valueOf(++step);
            next.add(" ".repeat(width - number.length()) + number + ": " + line);
        }
        present = (int) (frame.position() - first);
        table.setItemCount(Math.min(table.getItemCount(), next.size()));
        rows = next;
        table.setItemCount(next.size());
        table.clearAll();
        showBranches(frame.branches());
        table.select(present);
        table.showSelection();
    }

    private void showBranches(List<Session.Branch> left) {
        if (!left.equals(known)) {
            known = left;
            branches.setItems(Stream.concat(
                            Stream.of("Return to a branch (" + left.size() + ")…"),
                            left.stream()
                                    .map(branch -> "Left at step " + StateWording.number(branch.fork()) + ", of "
                                            + StateWording.count(branch.length(), "step")))
                    .toArray(String[]::new));
            branches.select(0);
            GridCells.setShown(branches, !left.isEmpty());
            panel.layout();
        }
    }
}
