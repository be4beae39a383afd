package org.jeton.ui.canvas;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.eclipse.gef.EditDomain;
import org.eclipse.gef.EditPartViewer;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.commands.CommandStack;
import org.eclipse.gef.tools.PanningSelectionTool;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.KeyEvent;
import org.eclipse.swt.events.MouseEvent;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.jeton.ui.Look;
import org.jeton.ui.Widgets;
import org.jeton.ui.canvas.scene.Scene;
import org.jeton.ui.canvas.tool.ArcTool;
import org.jeton.ui.canvas.tool.AreaTool;
import org.jeton.ui.canvas.tool.NodeTool;
import org.jeton.ui.canvas.tool.TraceTool;
import org.jspecify.annotations.Nullable;

/** The canvas's tools, as a bar of buttons above it. It is also GEF's edit domain, which knows the active tool. */
public final class ToolPalette extends EditDomain {
    /** The tools, with the key that picks each. */
    public enum Entry {
        SELECT("Select", 's', "Select and move"),
        PLACE("Place", 'p', "Click to add a place"),
        TRANSITION("Transition", 't', "Click to add a transition"),
        ARC("Arc", 'a', "Drag from a node to another, or into empty space"),
        AREA("Area", 'r', "Drag round places to give several ranks their initial tokens"),
        TRACE("Trace", 'l', "Click a node to give it a tracing label, or to take that away");

        private final String label;
        private final char key;
        private final String tip;

        Entry(String label, char key, String tip) {
            this.label = label;
            this.key = key;
            this.tip = tip;
        }
    }

    private final Scene scene;
    private final ToolBar bar;
    private final Menu modules;
    private final Map<Entry, ToolItem> items = new EnumMap<>(Entry.class);

    ToolPalette(Composite parent, Scene scene) {
        this.scene = scene;
        bar = new ToolBar(parent, SWT.FLAT | SWT.RIGHT);
        for (var entry : Entry.values()) {
            Widgets.separate(bar);
            var item = new ToolItem(bar, SWT.RADIO);
            item.setText(entry.label);
            item.setImage(
                    Look.image(entry == Entry.TRACE ? "badge" : entry.name().toLowerCase(Locale.ROOT)));
            item.setToolTipText(entry.tip + " (" + Character.toUpperCase(entry.key) + ")");
            item.addListener(SWT.Selection, _ -> {
                if (item.getSelection()) {
                    pick(entry);
                }
            });
            items.put(entry, item);
        }
        Widgets.separate(bar);
        modules = new Menu(bar);
        var subnet = new ToolItem(bar, SWT.PUSH);
        subnet.setText("Subnet ▾");
        subnet.setImage(Look.image("subnet"));
        subnet.setToolTipText("Choose a module, then click to add a subnet of it");
        subnet.addListener(SWT.Selection, _ -> {
            var below = subnet.getBounds();
            modules().setLocation(bar.toDisplay(below.x, below.y + below.height));
            modules.setVisible(true);
        });
        setDefaultTool(new PanningSelectionTool());
        setCommandStack(new CommandStack() {
            @Override
            public void execute(@Nullable Command command) {
                if (command != null && command.canExecute()) {
                    command.execute();
                }
            }
        });
        loadDefaultTool();
    }

    /** The menu of those that can be used now. */
    public Menu modules() {
        Arrays.stream(modules.getItems()).forEach(MenuItem::dispose);
        for (var module : scene.host().modules()) {
            var item = new MenuItem(modules, SWT.PUSH);
            item.setText(module);
            item.addListener(SWT.Selection, _ -> setActiveTool(new NodeTool(scene, module)));
        }
        return modules;
    }

    public ToolItem item(Entry entry) {
        return Objects.requireNonNull(items.get(entry));
    }

    @Override
    public void loadDefaultTool() {
        super.loadDefaultTool();
        // EditDomain's constructor calls this too, before there are buttons.
        if (items != null && !bar.isDisposed()) {
            press(Entry.SELECT);
        }
    }

    @Override
    public void keyDown(KeyEvent event, EditPartViewer viewer) {
        // GEF's tools keep this key to themselves.
        if (event.character == SWT.ESC
                && (event.stateMask & SWT.BUTTON_MASK) == 0
                && getActiveTool().equals(getDefaultTool())) {
            viewer.deselectAll();
        }
        Arrays.stream(Entry.values())
                .filter(entry ->
                        entry.key == event.character && (event.stateMask & (SWT.MODIFIER_MASK | SWT.BUTTON_MASK)) == 0)
                .findFirst()
                .ifPresentOrElse(this::pick, () -> super.keyDown(event, viewer));
    }

    @Override
    public void mouseDown(MouseEvent event, EditPartViewer viewer) {
        scene.host().settle();
        super.mouseDown(event, viewer);
    }

    /** On GTK a hover can report the new position before the first move does, and GEF then never starts the drag. */
    @Override
    public void mouseHover(MouseEvent event, EditPartViewer viewer) {
        if ((event.stateMask & SWT.BUTTON_MASK) == 0) {
            super.mouseHover(event, viewer);
        }
    }

    ToolBar bar() {
        return bar;
    }

    private void pick(Entry entry) {
        setActiveTool(
                switch (entry) {
                    case SELECT -> getDefaultTool();
                    case PLACE -> new NodeTool(scene, true);
                    case TRANSITION -> new NodeTool(scene, false);
                    case ARC -> new ArcTool(scene, null);
                    case AREA -> new AreaTool(scene);
                    case TRACE -> new TraceTool(scene, null);
                });
        press(entry);
    }

    private void press(Entry pressed) {
        items.forEach((entry, item) -> item.setSelection(entry == pressed));
    }
}
