package org.jeton.ui.verify;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.jeton.ui.configure.RunConfiguration;
import org.jeton.ui.configure.RunDialog;
import org.jeton.ui.configure.RunForm;
import org.jeton.ui.editor.NetEditor;
import org.jeton.ui.run.RunStarter;
import org.osgi.service.prefs.Preferences;

/** Saves an editor's net, asks how to verify it, and does. The answers are remembered for each net. */
public final class Verifications {
    private final Preferences remembered;
    private final Map<String, Button> flags = new LinkedHashMap<>();
    private final Map<String, Text> fields = new LinkedHashMap<>();
    private final List<String> limits = new ArrayList<>();

    private Verifications(Preferences remembered) {
        this.remembered = remembered;
    }

    public static void ask(NetEditor editor) {
        if (!editor.save()) {
            return;
        }
        var net = editor.file();
        var declared = RunStarter.parameters(editor);
        // Its tiny sizes must not become those of the next run.
        var own = RunConfiguration.node(net).node("verify");
        var form = new Verifications(own);
        var options = RunConfiguration.read(own.get("on", null) == null ? RunConfiguration.node(net) : own, declared);
        new RunDialog("Verify", editor.getPartName(), declared, options, form::addRows)
                .ask()
                .ifPresent(chosen -> {
                    chosen.write(own, declared);
                    VerificationEditor.start(new VerifyRequest(net, chosen, List.copyOf(form.limits)));
                });
    }

    private Consumer<RunConfiguration> addRows(Composite form) {
        GridDataFactory.fillDefaults().span(2, 1).applyTo(new Label(form, SWT.SEPARATOR | SWT.HORIZONTAL));
        field(form, "Most &states", "max-states", "10000000");
        field(form, "Most t&ime", "max-time", "such as 30s or 5m; else no limit");
        flag(form, "full", "No reduction: exact bounds and shortest witnesses");
        flag(form, "first", "Stop at the first finding");
        return _ -> accept();
    }

    private void field(Composite form, String label, String option, String hint) {
        RunForm.label(form, label);
        var field = new Text(form, SWT.BORDER);
        field.setMessage(hint);
        field.setText(remembered.get(option, ""));
        GridDataFactory.fillDefaults().grab(true, false).applyTo(field);
        fields.put(option, field);
    }

    private void flag(Composite form, String option, String text) {
        RunForm.label(form, "");
        var button = new Button(form, SWT.CHECK);
        button.setText(text);
        button.setSelection(remembered.getBoolean(option, false));
        flags.put(option, button);
    }

    private void accept() {
        fields.forEach((option, field) -> {
            var value = field.getText().strip();
            remembered.put(option, value);
            if (!value.isEmpty()) {
                limits.add("--" + option + "=" + value);
            }
        });
        flags.forEach((option, button) -> {
            remembered.putBoolean(option, button.getSelection());
            if (button.getSelection()) {
                limits.add("--" + option);
            }
        });
    }
}
