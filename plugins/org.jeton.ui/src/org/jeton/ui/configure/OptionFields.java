package org.jeton.ui.configure;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.osgi.service.prefs.Preferences;

/** Fields below those of a simulation, which stand for a command's options and are remembered. */
public final class OptionFields {
    private final Composite form;
    private final Preferences remembered;
    private final Map<String, Text> texts = new LinkedHashMap<>();
    private final Map<String, Button> checks = new LinkedHashMap<>();

    public OptionFields(Composite form, Preferences remembered) {
        this.form = form;
        this.remembered = remembered;
        GridDataFactory.fillDefaults().span(2, 1).applyTo(new Label(form, SWT.SEPARATOR | SWT.HORIZONTAL));
    }

    public void text(String label, String option, String hint) {
        RunForm.label(form, label);
        var field = new Text(form, SWT.BORDER);
        field.setMessage(hint);
        field.setText(remembered.get(option, ""));
        GridDataFactory.fillDefaults().grab(true, false).hint(400, SWT.DEFAULT).applyTo(field);
        texts.put(option, field);
    }

    public Button check(String key, String text, boolean atFirst) {
        RunForm.label(form, "");
        var button = new Button(form, SWT.CHECK);
        button.setText(text);
        button.setSelection(remembered.getBoolean(key, atFirst));
        checks.put(key, button);
        return button;
    }

    /** Remembers all fields, and gives the options for the workers, parameters, devices, and texts that are filled in. */
    public List<String> accept(RunConfiguration options) {
        var words = new ArrayList<>(List.of("-t", String.valueOf(options.workers())));
        options.parameters().forEach((name, value) -> words.addAll(List.of("-p", name + "=" + value)));
        var values = new LinkedHashMap<String, String>();
        texts.forEach((option, field) -> values.put(option, field.getText().strip()));
        values.forEach(remembered::put);
        checks.forEach((key, button) -> remembered.putBoolean(key, button.getSelection()));
        values.put("devices", options.devices());
        values.values().removeIf(String::isEmpty);
        values.forEach((option, value) -> words.add("--" + option + "=" + value));
        return words;
    }
}
