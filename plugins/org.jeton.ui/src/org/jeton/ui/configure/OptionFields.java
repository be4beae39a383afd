package org.jeton.ui.configure;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.jeton.ui.Forms;
import org.jeton.ui.Panels;
import org.osgi.service.prefs.Preferences;

/** Fields below those of a simulation, which stand for a command's options and are remembered. */
public final class OptionFields {
    private final Composite form;
    private final Preferences remembered;
    private final int width;
    private final List<String> flags = new ArrayList<>();
    private final Map<String, Text> texts = new LinkedHashMap<>();
    private final Map<String, Button> checks = new LinkedHashMap<>();

    /** The width is that of the texts, in pixels. */
    public OptionFields(Composite form, Preferences remembered, int width) {
        this.width = width;
        this.form = form;
        this.remembered = remembered;
        Panels.separator(form, 2);
    }

    public void text(String label, String option, String hint) {
        var field = Forms.field(form, label, width);
        field.setMessage(hint);
        field.setText(remembered.get(option, ""));
        texts.put(option, field);
    }

    public Button check(String key, String text, boolean atFirst) {
        Forms.label(form, "");
        var button = Forms.check(form, text);
        button.setSelection(remembered.getBoolean(key, atFirst));
        checks.put(key, button);
        return button;
    }

    /** A check box for an option without a value. */
    public void flag(String option, String text) {
        check(option, text, false);
        flags.add(option);
    }

    /** Remembers all fields, and gives the options for the texts that are filled in and the flags that are ticked. */
    public List<String> accept() {
        return acceptWith("");
    }

    /** The same, with the options for the workers, the parameters and the devices. */
    public List<String> accept(RunConfiguration options) {
        var words = new ArrayList<>(List.of("-t", String.valueOf(options.workers())));
        options.parameters().forEach((name, value) -> words.addAll(List.of("-p", name + "=" + value)));
        words.addAll(acceptWith(options.devices()));
        return words;
    }

    private List<String> acceptWith(String devices) {
        var values = new LinkedHashMap<String, String>();
        texts.forEach((option, field) -> values.put(option, field.getText().strip()));
        values.forEach(remembered::put);
        checks.forEach((key, button) -> remembered.putBoolean(key, button.getSelection()));
        values.put("devices", devices);
        values.values().removeIf(String::isEmpty);
        var words = new ArrayList<String>();
        values.forEach((option, value) -> words.add("--" + option + "=" + value));
        flags.stream().filter(flag -> remembered.getBoolean(flag, false)).forEach(flag -> words.add("--" + flag));
        return words;
    }
}
