package org.jeton.ui.kernels;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.jeton.kernels.InspectionSettings;
import org.jeton.ui.configure.OptionFields;
import org.jeton.ui.configure.RunConfiguration;
import org.osgi.service.prefs.Preferences;

/** The fields that an inspection has beyond those of a simulation. They are remembered for each net. */
final class InspectForm {
    private final OptionFields fields;
    private final Button sameValueRaces;
    private final Button runFaulty;

    InspectForm(Composite form, Preferences remembered) {
        // The first text is that of the devices. Their default is a run's here, not a simulation's.
        Stream.of(form.getChildren())
                .filter(Text.class::isInstance)
                .findFirst()
                .ifPresent(devices -> ((Text) devices).setMessage("all"));
        fields = new OptionFields(form, remembered);
        fields.text("&Groups", "groups", "first,middle,last; or all, or such as 0,17,40-49");
        fields.text("Warp w&idth", "warp", String.valueOf(InspectionSettings.USUAL.warp()));
        fields.text("&Budget a group", "budget", InspectionSettings.USUAL.budget() + " instructions");
        fields.text("&Launches a kernel", "launches", "all");
        sameValueRaces = fields.check("same-value-races", "Two writes of one value are a race", false);
        runFaulty = fields.check("run-faulty", "Run faulty launches on the device too", false);
    }

    /** Remembers the fields, and gives the options of {@code jeton kernels}. */
    List<String> accept(RunConfiguration options) {
        var words = new ArrayList<>(List.of("-n", String.valueOf(options.ranks())));
        words.addAll(fields.accept(options));
        if (sameValueRaces.getSelection()) {
            words.add("--same-value-races");
        }
        if (runFaulty.getSelection()) {
            words.add("--run-faulty");
        }
        return words;
    }
}
