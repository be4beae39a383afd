package org.jeton.ui.workbench;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.jeton.graphics.Ink;
import org.jeton.ui.Forms;
import org.jeton.ui.GridCells;
import org.jeton.ui.Look;
import org.jeton.ui.Panels;
import org.jeton.ui.Ui;
import org.jeton.ui.Widgets;

/** A strip under the editor for what the user must know but need not answer at once. */
public final class Notices {
    /** There is at most one notice about each. */
    public enum Topic {
        SYNTAX,
        REFUSAL,
        DRAFT,
        FILE
    }

    private final Composite strip;
    private final Map<Topic, CLabel> labels = new EnumMap<>(Topic.class);

    public Notices(Composite parent) {
        strip = Panels.column(parent, 1);
        GridDataFactory.fillDefaults().grab(true, false).exclude(true).applyTo(strip);
    }

    public Optional<String> text(Topic topic) {
        return Optional.ofNullable(labels.get(topic))
                .map(label -> label.getText().replace("&&", "&"));
    }

    /** Each action is a button, which also takes the notice away unless that is about syntax. */
    public void show(Topic topic, String text, List<Map.Entry<String, Runnable>> actions) {
        if (text(topic).equals(Optional.of(text)) && topic != Topic.FILE) {
            return;
        }
        clear(topic);
        var row = GridCells.wide(new Composite(strip, SWT.NONE));
        GridLayoutFactory.fillDefaults()
                .numColumns(1 + actions.size())
                .margins(6, 3)
                .applyTo(row);
        var label = GridCells.wide(new CLabel(row, SWT.NONE));
        label.setImage(Look.image("warning"));
        label.setText(Widgets.plain(text));
        for (var action : actions) {
            Forms.button(
                    row,
                    action.getKey(),
                    () -> Ui.later(() -> {
                        if (topic != Topic.SYNTAX) {
                            clear(topic);
                        }
                        action.getValue().run();
                    }));
        }
        Look.tinted(row, Ink.TRANSITION_FILL);
        Look.tinted(label, Ink.TRANSITION_FILL);
        labels.put(topic, label);
        arrange();
    }

    /** Tells why a change of the net was not made. */
    public void showRefusal(String reason) {
        show(Topic.REFUSAL, reason, List.of(Map.entry("OK", () -> {})));
    }

    public void clear(Topic topic) {
        var label = labels.remove(topic);
        if (label != null && !label.isDisposed()) {
            label.getParent().dispose();
            arrange();
        }
    }

    private void arrange() {
        GridCells.setShown(strip, !labels.isEmpty());
        strip.getParent().layout(true, true);
    }
}
