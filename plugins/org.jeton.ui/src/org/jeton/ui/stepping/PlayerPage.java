package org.jeton.ui.stepping;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.state.VisibleState;
import org.jeton.language.model.Span;
import org.jeton.ui.GridCells;
import org.jeton.ui.Panels;
import org.jeton.ui.player.Frame;
import org.jeton.ui.player.Player;
import org.jeton.ui.player.Simulator;
import org.jspecify.annotations.Nullable;

/** One player's whole page. Simulations, attached runs and traces differ only in their tools and panels. */
public final class PlayerPage {
    private final Player player;
    private final Composite page;
    private final PlayerControls controls;
    private final StateCanvas canvas;
    private final StepSlider slider;
    private final StatusLine status;
    private final StateTree tokens;
    private final HistoryList history;
    private final CTabFolder panels;
    private final NodeActions actions;
    private @Nullable Frame shown;

    /** {@code reveal} shows a piece of the net's text. The player is closed with the page. */
    public PlayerPage(Composite parent, Player player, Consumer<Span> reveal) {
        this.player = player;
        page = Panels.column(parent, 0);
        controls = new PlayerControls(page, player, this::redraw);
        Panels.separator(page, 1);
        var sash = GridCells.fill(new SashForm(page, SWT.HORIZONTAL), 100, 100);
        var left = Panels.column(sash, 0);
        canvas = new StateCanvas(left);
        Panels.separator(left, 1);
        slider = new StepSlider(left, player);
        status = new StatusLine(left, player);
        var right = new SashForm(sash, SWT.VERTICAL);
        tokens = new StateTree(right, player);
        panels = new CTabFolder(right, SWT.TOP | SWT.FLAT);
        history = new HistoryList(panels, player);
        addPanel("History", history.control());
        panels.setSelection(0);
        right.setWeights(48, 52);
        sash.setWeights(73, 27);
        actions = new NodeActions(canvas, player, tokens::reveal, reveal);
        page.addDisposeListener(_ -> player.close());
        player.addListener(this::refresh);
        refresh();
    }

    public Player player() {
        return player;
    }

    public Control control() {
        return page;
    }

    public StateCanvas canvas() {
        return canvas;
    }

    public PlayerControls controls() {
        return controls;
    }

    public StatusLine status() {
        return status;
    }

    public NodeActions actions() {
        return actions;
    }

    /** The parent of the panels. */
    public Composite panels() {
        return panels;
    }

    public void addPanel(String name, Control panel) {
        Panels.addTab(panels, name, panel);
    }

    public void addFrontPanel(String name, Control panel) {
        var tab = new CTabItem(panels, SWT.NONE, 0);
        tab.setText(name);
        tab.setControl(panel);
        panels.setSelection(tab);
    }

    private void refresh() {
        var frame = player.frame().orElse(null);
        boolean moved = frame != null && !frame.equals(shown);
        shown = frame;
        if (frame == null) {
            canvas.show(
                    Diagram.EMPTY,
                    List.of(),
                    player.isBusy() ? "One moment…" : "There is no state to show. The line below says why.");
        }
        controls.refresh();
        slider.refresh();
        status.refresh();
        if (frame != null && moved) {
            history.show(frame);
        }
        redraw();
    }

    private void redraw() {
        player.frame().ifPresent(frame -> {
            var visibleState = new VisibleState(frame.state(), controls.rank());
            canvas.show(frame.net(), visibleState, breakpoints());
            tokens.show(frame, visibleState);
        });
    }

    private Set<Id.Shape> breakpoints() {
        return player instanceof Simulator simulator ? Set.copyOf(BreakpointList.nodes(simulator)) : Set.of();
    }
}
