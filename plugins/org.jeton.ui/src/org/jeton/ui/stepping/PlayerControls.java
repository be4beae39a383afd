package org.jeton.ui.stepping;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.jeton.ui.GridCells;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jeton.ui.player.Frame;
import org.jeton.ui.player.Pace;
import org.jeton.ui.player.Player;
import org.jeton.ui.player.TracePlayer;

/** The bar above a state's canvas: the buttons that move, the pace, the rank to show, and the page's own tools. */
public final class PlayerControls {
    private final Player player;
    private final ToolBar tools;
    private final Combo ranks;
    private final ToolItem play;
    private final Map<String, ToolItem> items = new HashMap<>();
    private final List<Runnable> updates = new ArrayList<>();

    PlayerControls(Composite parent, Player player, Runnable rankChanged) {
        this.player = player;
        var row = GridCells.wide(new Composite(parent, SWT.NONE));
        GridLayoutFactory.fillDefaults()
                .numColumns(4)
                .margins(4, 2)
                .spacing(10, 0)
                .applyTo(row);
        var moves = new ToolBar(row, SWT.FLAT | SWT.RIGHT);
        boolean trace = player instanceof TracePlayer;
        if (player.canGoBack()) {
            add(
                    moves,
                    "first",
                    "",
                    "Go to the start (Home)",
                    () -> at(frame -> frame.position() > 0),
                    () -> player.goTo(0));
            add(moves, "back", "Back", "One step back (Left)", () -> at(frame -> frame.position() > 0), player::back);
        }
        add(
                moves,
                "forward",
                "Step",
                trace ? "The next step (Right)" : "The history's next step, or else any enabled one (Right)",
                this::hasNext,
                player::forward);
        play = add(
                moves,
                "run",
                "Play",
                trace ? "Play or pause (Space)" : "Take enabled steps at random, until a breakpoint; or pause (Space)",
                () -> player.isPlaying() || hasNext(),
                () -> player.setPlaying(!player.isPlaying()));
        add(
                moves,
                "stop",
                "Stop",
                "End what is under way, even code that never ends; the history stays (Shift+F5)",
                () -> player.isBusy() || player.isPlaying(),
                player::stop);
        var paces = List.of(Pace.values());
        var pace = new Combo(row, SWT.READ_ONLY);
        pace.setItems(paces.stream().map(Pace::label).toArray(String[]::new));
        pace.setText(player.pace().label());
        pace.addListener(SWT.Selection, _ -> player.setPace(paces.get(pace.getSelectionIndex())));
        ranks = new Combo(row, SWT.READ_ONLY);
        ranks.setItems("All ranks");
        ranks.select(0);
        ranks.addListener(SWT.Selection, _ -> rankChanged.run());
        tools = new ToolBar(row, SWT.FLAT | SWT.RIGHT);
        GridDataFactory.swtDefaults()
                .align(SWT.END, SWT.CENTER)
                .grab(true, false)
                .applyTo(tools);
    }

    /** A button, by the name of its icon. */
    public ToolItem item(String icon) {
        return Objects.requireNonNull(items.get(icon), icon);
    }

    public void addTool(String icon, String text, String tip, BooleanSupplier enabled, Runnable action) {
        add(tools, icon, text, tip, enabled, action);
        tools.requestLayout();
    }

    /** The rank to show, or {@code VisibleState.ALL_RANKS}. */
    int rank() {
        return ranks.getSelectionIndex() - 1;
    }

    void refresh() {
        updates.forEach(Runnable::run);
        var icon = Look.image(player.isPlaying() ? "pause" : "run");
        if (!icon.equals(play.getImage())) {
            play.setImage(icon);
            play.setText(player.isPlaying() ? "Pause" : "Play");
            play.getParent().requestLayout();
        }
        int count = player.frame().map(frame -> frame.state().ranks()).orElse(0);
        if (ranks.getItemCount() != count + 1) {
            ranks.setItems(Stream.concat(
                            Stream.of("All ranks"), IntStream.range(0, count).mapToObj(rank -> "Rank " + rank))
                    .toArray(String[]::new));
            ranks.select(0);
        }
    }

    private boolean hasNext() {
        return at(frame ->
                frame.position() < frame.length() || !frame.state().enabled().isEmpty());
    }

    private boolean at(Predicate<Frame> condition) {
        return player.frame().filter(condition).isPresent();
    }

    private ToolItem add(ToolBar bar, String icon, String text, String tip, BooleanSupplier enabled, Runnable action) {
        // Later, because an action may dispose of its own button.
        var item = ToolButtons.add(bar, icon, text, () -> Ui.later(action));
        item.setToolTipText(tip);
        item.setEnabled(enabled.getAsBoolean());
        updates.add(() -> item.setEnabled(enabled.getAsBoolean()));
        items.put(icon, item);
        return item;
    }
}
