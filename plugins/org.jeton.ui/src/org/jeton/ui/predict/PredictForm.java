package org.jeton.ui.predict;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.jeton.ui.AllowEffects;
import org.jeton.ui.Forms;
import org.jeton.ui.configure.OptionFields;
import org.jeton.ui.configure.RunConfiguration;
import org.osgi.service.prefs.Preferences;

/** The fields that a prediction has beyond those of a simulation. They are remembered for each net. */
final class PredictForm {
    private static final List<String> CALIBRATIONS = List.of("", "threads", "mpj", "mpi");

    private final Preferences remembered;
    private final OptionFields fields;
    private final Button sweep;
    private final Button trace;
    private final Combo calibrate;

    PredictForm(Composite form, Path net) {
        remembered = RunConfiguration.node(net).node("predict");
        fields = new OptionFields(form, remembered, 400);
        fields.text("&Latency", "latency", "such as 2us; else none, or as measured");
        fields.text("&Bandwidth", "bandwidth", "such as 10Gbit/s; else no limit, or as measured");
        Forms.label(form, "&Measure these");
        calibrate = new Combo(form, SWT.READ_ONLY);
        calibrate.setItems(
                "No",
                "By a ping-pong between threads",
                "By a ping-pong on MPJ Express",
                "By a ping-pong on native MPI");
        calibrate.select(Math.max(0, CALIBRATIONS.indexOf(remembered.get("calibrate", ""))));
        fields.text("Learn &times from", "learn", "a trace in the net's folder; else they are measured");
        sweep = fields.check("sweep", "Also fewer ranks: 1, 2, 4 …", true);
        trace = fields.check("trace", "Keep a trace of each", true);
    }

    /** Remembers the fields, and gives the options of {@code jeton predict}. */
    List<String> accept(RunConfiguration options, Path traceFile) {
        var words = new ArrayList<>(List.of("-n", (sweep.getSelection() ? "1.." : "") + options.ranks()));
        words.addAll(fields.accept(options));
        var calibration = CALIBRATIONS.get(calibrate.getSelectionIndex());
        remembered.put("calibrate", calibration);
        if (!calibration.isEmpty()) {
            words.add("--calibrate=" + calibration);
        }
        if (trace.getSelection()) {
            words.add("--trace=" + traceFile);
        }
        words.addAll(AllowEffects.words());
        return words;
    }
}
