package org.jeton.ui.workbench;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.jeton.graphics.Ink;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;

/** A strip under the editor for what the user must know but need not answer at once. */
public final class Notices {
    /** There is at most one notice about each. */
    public enum Topic {
        SYNTAX,
        REFUSAL,
        FILE
    }

    private final Composite strip;
    private final Map<Topic, CLabel> labels = new EnumMap<>(Topic.class);

    public Notices(Composite parent) {
        strip = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 1).applyTo(strip);
        GridDataFactory.fillDefaults().grab(true, false).exclude(true).applyTo(strip);
    }

    public Optional<String> text(Topic topic) {
        return Optional.ofNullable(labels.get(topic)).map(CLabel::getText);
    }

    /** Each action is a button, which also takes the notice away unless that is about syntax. */
    public void show(Topic topic, String text, List<Map.Entry<String, Runnable>> actions) {
        if (text(topic).equals(Optional.of(text)) && topic != Topic.FILE) {
            return;
        }
        clear(topic);
        var row = new Composite(strip, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(1 + actions.size())
                .margins(6, 3)
                .applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
        var label = new CLabel(row, SWT.NONE);
        label.setImage(Look.image("warning"));
        label.setText(text);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(label);
        for (var action : actions) {
            var button = new Button(row, SWT.PUSH);
            button.setText(action.getKey());
            button.addListener(
                    SWT.Selection,
                    _ -> Ui.later(() -> {
                        if (topic != Topic.SYNTAX) {
                            clear(topic);
                        }
                        action.getValue().run();
                    }));
        }
        for (var control : List.of(row, label)) {
            Look.paint(control, () -> {
                control.setBackground(Look.colour(Ink.TRANSITION_FILL));
                control.setForeground(Look.colour(Ink.TEXT));
            });
        }
        labels.put(topic, label);
        arrange();
    }

    public void clear(Topic topic) {
        var label = labels.remove(topic);
        if (label != null && !label.isDisposed()) {
            label.getParent().dispose();
            arrange();
        }
    }

    private void arrange() {
        ((GridData) strip.getLayoutData()).exclude = labels.isEmpty();
        strip.setVisible(!labels.isEmpty());
        strip.getParent().layout(true, true);
    }
}
