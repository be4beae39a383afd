package org.jeton.ui.run;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.jeton.kernels.Settings;
import org.osgi.service.prefs.Preferences;

/** The fields that an inspection has beyond those of a simulation. They are remembered for each net. */
final class InspectForm {
    private final Preferences remembered;
    private final Map<String, Text> fields = new LinkedHashMap<>();
    private final Map<String, Button> flags = new LinkedHashMap<>();

    InspectForm(Composite form, Preferences remembered) {
        this.remembered = remembered;
        // The first text is that of the devices. Their default is a run's here, not a simulation's.
        Stream.of(form.getChildren())
                .filter(Text.class::isInstance)
                .findFirst()
                .ifPresent(devices -> ((Text) devices).setMessage("all"));
        GridDataFactory.fillDefaults().span(2, 1).applyTo(new Label(form, SWT.SEPARATOR | SWT.HORIZONTAL));
        field(form, "&Groups", "groups", "first,middle,last; or all, or such as 0,17,40-49");
        field(form, "Warp w&idth", "warp", String.valueOf(Settings.USUAL.warp()));
        field(form, "&Budget a group", "budget", Settings.USUAL.budget() + " instructions");
        field(form, "&Launches a kernel", "launches", "all");
        flag(form, "same-value-races", "Two writes of one value are a race");
        flag(form, "run-faulty", "Run faulty launches on the device too");
    }

    private void field(Composite form, String label, String option, String hint) {
        RunForm.label(form, label);
        var field = new Text(form, SWT.BORDER);
        field.setMessage(hint);
        field.setText(remembered.get(option, ""));
        GridDataFactory.fillDefaults().grab(true, false).hint(400, SWT.DEFAULT).applyTo(field);
        fields.put(option, field);
    }

    private void flag(Composite form, String option, String text) {
        RunForm.label(form, "");
        var button = new Button(form, SWT.CHECK);
        button.setText(text);
        button.setSelection(remembered.getBoolean(option, false));
        flags.put(option, button);
    }

    /** Remembers the fields, and gives the options of {@code jeton kernels}. */
    List<String> accept(RunOptions options) {
        var words = new ArrayList<>(
                List.of("-n", String.valueOf(options.ranks()), "-t", String.valueOf(options.workers())));
        options.parameters().forEach((name, value) -> words.addAll(List.of("-p", name + "=" + value)));
        var values = new LinkedHashMap<String, String>();
        fields.forEach((option, field) -> values.put(option, field.getText().strip()));
        values.forEach(remembered::put);
        values.put("devices", options.devices());
        values.values().removeIf(String::isEmpty);
        values.forEach((option, value) -> words.add("--" + option + "=" + value));
        flags.forEach((option, button) -> {
            remembered.putBoolean(option, button.getSelection());
            if (button.getSelection()) {
                words.add("--" + option);
            }
        });
        return words;
    }
}
