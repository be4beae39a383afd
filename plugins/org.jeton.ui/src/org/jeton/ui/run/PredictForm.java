package org.jeton.ui.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.osgi.service.prefs.Preferences;

/** The fields that a prediction has beyond those of a simulation. They are remembered for each net. */
final class PredictForm {
    private static final List<String> CALIBRATIONS = List.of("", "threads", "mpj", "mpi");

    private final Preferences remembered;
    private final Map<String, Text> fields = new LinkedHashMap<>();
    private final Button sweep;
    private final Button trace;
    private final Combo calibrate;

    PredictForm(Composite form, Path net) {
        remembered = RunOptions.node(net).node("predict");
        GridDataFactory.fillDefaults().span(2, 1).applyTo(new Label(form, SWT.SEPARATOR | SWT.HORIZONTAL));
        field(form, "&Latency", "latency", "such as 2us; else none, or as measured");
        field(form, "&Bandwidth", "bandwidth", "such as 10Gbit/s; else no limit, or as measured");
        RunForm.label(form, "&Measure these");
        calibrate = new Combo(form, SWT.READ_ONLY);
        calibrate.setItems(
                "No",
                "By a ping-pong between threads",
                "By a ping-pong on MPJ Express",
                "By a ping-pong on native MPI");
        calibrate.select(Math.max(0, CALIBRATIONS.indexOf(remembered.get("calibrate", ""))));
        field(form, "Learn &times from", "learn", "a trace in the net's folder; else they are measured");
        sweep = check(form, "sweep", "Also fewer ranks: 1, 2, 4 …");
        trace = check(form, "trace", "Keep a trace of each");
    }

    private void field(Composite form, String label, String option, String hint) {
        RunForm.label(form, label);
        var field = new Text(form, SWT.BORDER);
        field.setMessage(hint);
        field.setText(remembered.get(option, ""));
        GridDataFactory.fillDefaults().grab(true, false).hint(400, SWT.DEFAULT).applyTo(field);
        fields.put(option, field);
    }

    private Button check(Composite form, String key, String text) {
        RunForm.label(form, "");
        var button = new Button(form, SWT.CHECK);
        button.setText(text);
        button.setSelection(remembered.getBoolean(key, true));
        return button;
    }

    /** Remembers the fields, and gives the options of {@code jeton predict}. */
    List<String> accept(RunOptions options, Path traceFile) {
        var words = new ArrayList<>(List.of(
                "-n", (sweep.getSelection() ? "1.." : "") + options.ranks(), "-t", String.valueOf(options.workers())));
        var values = new LinkedHashMap<String, String>();
        fields.forEach((option, field) -> values.put(option, field.getText().strip()));
        values.put("calibrate", CALIBRATIONS.get(calibrate.getSelectionIndex()));
        values.forEach(remembered::put);
        remembered.putBoolean("sweep", sweep.getSelection());
        remembered.putBoolean("trace", trace.getSelection());
        values.put("devices", options.devices());
        options.parameters().forEach((name, value) -> words.addAll(List.of("-p", name + "=" + value)));
        values.put("trace", trace.getSelection() ? traceFile.toString() : "");
        values.values().removeIf(String::isEmpty);
        values.forEach((option, value) -> words.add("--" + option + "=" + value));
        return words;
    }
}
