package org.jeton.ui.configure;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.jeton.diagram.layout.Captions;
import org.jeton.graphics.Ink;
import org.jeton.language.model.Statement;
import org.jeton.ui.Forms;
import org.jeton.ui.Look;
import org.jeton.ui.Panels;
import org.jspecify.annotations.Nullable;

/** The fields of {@link RunConfiguration}, as rows of a grid with two columns. */
public final class RunForm {
    private final List<Statement.Parameter> declared;
    private final Map<String, Text> fields = new LinkedHashMap<>();
    private final Map<RunConfiguration.BackEnd, Button> backEnds = new EnumMap<>(RunConfiguration.BackEnd.class);
    private final Map<RunConfiguration.Watch, Button> watches = new EnumMap<>(RunConfiguration.Watch.class);
    private final Spinner ranks;
    private final Spinner workers;
    private final Text devices;
    private @Nullable Text hosts;
    private @Nullable SavingFields saving;
    private RunConfiguration shown;
    private Runnable listener = () -> {};

    /** {@code net} is null except for a real run, which also has a back end, a host file and ways to watch it. */
    RunForm(Composite form, @Nullable Path net, List<Statement.Parameter> declared, RunConfiguration options) {
        this.declared = declared;
        shown = options;
        ranks = spinner(form, "Ra&nks");
        workers = spinner(form, "&Workers a rank");
        devices = Forms.field(form, "OpenCL &devices", 340);
        devices.setMessage(net == null ? "none, unless a transition needs one" : "all");
        devices.setToolTipText("For device blocks: all, none, or numbers such as 0,2, as jeton doctor lists them");
        if (net != null) {
            addBackEnds(group(form, "Back end"));
            addHosts(form, net);
            saving = new SavingFields(form, this::changed);
            addWatches(group(form, "Watch"));
        }
        if (!declared.isEmpty()) {
            Panels.separator(form, 2);
        }
        declared.forEach(parameter -> addParameter(form, parameter));
        show(options);
    }

    /** Hears of each change that can make the options wrong or right. */
    void onChange(Runnable action) {
        listener = action;
    }

    void setFocus() {
        ranks.setFocus();
    }

    void show(RunConfiguration options) {
        shown = options;
        ranks.setSelection(options.ranks());
        workers.setSelection(options.workers());
        backEnds.forEach((backEnd, button) -> button.setSelection(backEnd == options.backEnd()));
        watches.forEach((watch, button) -> button.setSelection(options.watches().contains(watch)));
        fields.forEach((name, field) -> field.setText(options.parameters().getOrDefault(name, "")));
        devices.setText(options.devices());
        if (hosts != null) {
            hosts.setText(options.hosts());
        }
        if (saving != null) {
            saving.show(options.saving());
        }
        changed();
    }

    /** What has no field stays as it was shown. */
    RunConfiguration options() {
        var values = new LinkedHashMap<String, String>();
        fields.forEach((parameter, field) -> {
            if (!field.getText().isEmpty()) {
                values.put(parameter, field.getText());
            }
        });
        return new RunConfiguration(
                ticked(backEnds).findFirst().orElse(shown.backEnd()),
                ranks.getSelection(),
                workers.getSelection(),
                hosts == null ? shown.hosts() : hosts.getText().strip(),
                devices.getText().strip(),
                values,
                watches.isEmpty() ? shown.watches() : ticked(watches).collect(Collectors.toSet()),
                saving == null ? shown.saving() : saving.saving());
    }

    /** The first parameter that needs a value and has none. */
    Optional<String> missing() {
        var given = options().parameters();
        return declared.stream()
                .filter(parameter -> parameter.defaultValue() == null)
                .map(parameter -> parameter.name().value())
                .filter(name -> !given.containsKey(name))
                .findFirst();
    }

    private static <K> Stream<K> ticked(Map<K, Button> buttons) {
        return buttons.entrySet().stream()
                .filter(entry -> entry.getValue().getSelection())
                .map(Map.Entry::getKey);
    }

    private void changed() {
        if (hosts != null) {
            boolean wanted = options().backEnd().takesHosts();
            Stream.of(hosts.getParent().getChildren()).forEach(control -> control.setEnabled(wanted));
        }
        listener.run();
    }

    private void addHosts(Composite form, Path net) {
        Forms.label(form, "&Host file");
        var row = new Composite(form, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(row);
        GridDataFactory.fillDefaults().applyTo(row);
        var field = new Text(row, SWT.BORDER);
        field.setMessage("this machine alone");
        field.setToolTipText("For MPJ Express and MPI: a file with a host on each line, as HOST or HOST slots=N");
        field.addModifyListener(_ -> changed());
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(200, SWT.DEFAULT)
                .applyTo(field);
        Forms.button(row, "Browse…", () -> {
            var dialog = new FileDialog(form.getShell(), SWT.OPEN);
            dialog.setText("Host File");
            dialog.setFilterPath(String.valueOf(net.getParent()));
            dialog.openDialog().ifPresent(field::setText);
        });
        hosts = field;
    }

    private void addBackEnds(Composite group) {
        for (var backEnd : RunConfiguration.BackEnd.values()) {
            backEnds.put(backEnd, Forms.radio(group, backEnd.label, this::changed));
        }
    }

    private void addWatches(Composite group) {
        var trace = check(group, RunConfiguration.Watch.TRACE);
        addDependent(trace, check(group, RunConfiguration.Watch.TRACE_ALL));
        addDependent(trace, check(group, RunConfiguration.Watch.PROFILE));
        check(group, RunConfiguration.Watch.MONITOR);
        check(group, RunConfiguration.Watch.WAIT);
        check(group, RunConfiguration.Watch.DEBUG);
    }

    /** The second cannot be had without the first. */
    private static void addDependent(Button base, Button extra) {
        GridDataFactory.swtDefaults().indent(20, 0).applyTo(extra);
        base.addListener(SWT.Selection, _ -> extra.setSelection(extra.getSelection() && base.getSelection()));
        extra.addListener(SWT.Selection, _ -> base.setSelection(extra.getSelection() || base.getSelection()));
    }

    private Button check(Composite group, RunConfiguration.Watch watch) {
        var button = Forms.check(group, watch.label);
        watches.put(watch, button);
        return button;
    }

    private static Composite group(Composite form, String heading) {
        GridDataFactory.swtDefaults()
                .align(SWT.BEGINNING, SWT.BEGINNING)
                .indent(0, 3)
                .applyTo(Forms.label(form, heading));
        return Panels.column(form, 2);
    }

    private void addParameter(Composite form, Statement.Parameter parameter) {
        var word = parameter.name().value();
        var fallback = parameter.defaultValue();
        var field = Forms.field(form, word, 340);
        field.setMessage(fallback == null ? "required " + parameter.type().value() : fallback.value());
        field.addModifyListener(_ -> changed());
        fields.put(word, field);
        if (!parameter.doc().isEmpty()) {
            Forms.label(form, "");
            var doc = Look.inked(new Label(form, SWT.WRAP), Ink.FAINT);
            doc.setText(Captions.oneLine(parameter.doc()).replace("&", "&&"));
            GridDataFactory.fillDefaults().hint(340, SWT.DEFAULT).indent(0, -4).applyTo(doc);
        }
    }

    private static Spinner spinner(Composite form, String text) {
        Forms.label(form, text);
        var spinner = new Spinner(form, SWT.BORDER);
        spinner.setValues(1, 1, 4096, 0, 1, 4);
        return spinner;
    }
}
