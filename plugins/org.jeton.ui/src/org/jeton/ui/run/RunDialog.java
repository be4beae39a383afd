package org.jeton.ui.run;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.jeton.diagram.layout.Captions;
import org.jeton.diagram.picture.Ink;
import org.jeton.language.model.Statement;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;

/** Asks for the numbers of ranks and workers and the net's parameters; for a real run also for the back end and how to watch it. */
@SuppressWarnings("NullAway.Init") // JFace makes the widgets when the dialog opens.
public final class RunDialog extends Dialog {
    private final String name;
    private final List<Statement.Parameter> declared;
    private final Map<String, Text> fields = new LinkedHashMap<>();
    private final Map<RunOptions.BackEnd, Button> backEnds = new EnumMap<>(RunOptions.BackEnd.class);
    private final Map<RunOptions.Watch, Button> watches = new EnumMap<>(RunOptions.Watch.class);
    private final boolean real;
    private RunOptions options;
    private Spinner ranks;
    private Spinner workers;

    private RunDialog(boolean real, String name, List<Statement.Parameter> declared, RunOptions options) {
        super(Ui.shell());
        this.real = real;
        this.name = name;
        this.declared = declared;
        this.options = options;
    }

    static RunDialog toRun(String name, List<Statement.Parameter> declared, RunOptions options) {
        return new RunDialog(true, name, declared, options);
    }

    /** What only a real run needs stays as it is in the options. */
    public static RunDialog toSimulate(String name, List<Statement.Parameter> declared, RunOptions options) {
        return new RunDialog(false, name, declared, options);
    }

    public Optional<RunOptions> ask() {
        return open() == OK ? Optional.of(options) : Optional.empty();
    }

    @Override
    protected void configureShell(Shell shell) {
        super.configureShell(shell);
        shell.setText(verb() + " " + name);
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        var form = (Composite) super.createDialogArea(parent);
        GridLayoutFactory.swtDefaults()
                .numColumns(2)
                .margins(14, 14)
                .spacing(14, 6)
                .applyTo(form);
        ranks = spinner(form, "Ra&nks", options.ranks());
        workers = spinner(form, "&Workers a rank", options.workers());
        if (real) {
            addBackEnds(group(form, "Back end"));
            addWatches(group(form, "Watch"));
        }
        if (!declared.isEmpty()) {
            GridDataFactory.fillDefaults().span(2, 1).applyTo(new Label(form, SWT.SEPARATOR | SWT.HORIZONTAL));
        }
        declared.forEach(parameter -> addParameter(form, parameter));
        return form;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, OK, verb(), true);
        createButton(parent, CANCEL, IDialogConstants.CANCEL_LABEL, false);
        updateRunButton();
    }

    @Override
    protected void okPressed() {
        var values = new LinkedHashMap<String, String>();
        fields.forEach((parameter, field) -> {
            if (!field.getText().isEmpty()) {
                values.put(parameter, field.getText());
            }
        });
        var backEnd = backEnds.entrySet().stream()
                .filter(entry -> entry.getValue().getSelection())
                .map(Map.Entry::getKey)
                .findFirst();
        options = new RunOptions(
                backEnd.orElse(options.backEnd()),
                ranks.getSelection(),
                workers.getSelection(),
                values,
                real
                        ? watches.entrySet().stream()
                                .filter(entry -> entry.getValue().getSelection())
                                .map(Map.Entry::getKey)
                                .collect(Collectors.toSet())
                        : options.watches());
        super.okPressed();
    }

    private String verb() {
        return real ? "Run" : "Simulate";
    }

    private void addBackEnds(Composite group) {
        for (var backEnd : RunOptions.BackEnd.values()) {
            var button = new Button(group, SWT.RADIO);
            button.setText(backEnd.label);
            button.setSelection(backEnd == options.backEnd());
            backEnds.put(backEnd, button);
        }
    }

    private void addWatches(Composite group) {
        addWatches(group, RunOptions.Watch.TRACE, RunOptions.Watch.TRACE_ALL);
        addWatches(group, RunOptions.Watch.LISTEN, RunOptions.Watch.WAIT);
    }

    /** The second cannot be had without the first. */
    private void addWatches(Composite group, RunOptions.Watch first, RunOptions.Watch second) {
        var base = check(group, first);
        var extra = check(group, second);
        GridDataFactory.swtDefaults().indent(20, 0).applyTo(extra);
        base.addListener(SWT.Selection, _ -> extra.setSelection(extra.getSelection() && base.getSelection()));
        extra.addListener(SWT.Selection, _ -> base.setSelection(extra.getSelection() || base.getSelection()));
    }

    private Button check(Composite group, RunOptions.Watch watch) {
        var button = new Button(group, SWT.CHECK);
        button.setText(watch.label);
        button.setSelection(options.watches().contains(watch));
        watches.put(watch, button);
        return button;
    }

    private static Composite group(Composite form, String heading) {
        GridDataFactory.swtDefaults()
                .align(SWT.BEGINNING, SWT.BEGINNING)
                .indent(0, 3)
                .applyTo(label(form, heading));
        var group = new Composite(form, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 2).applyTo(group);
        return group;
    }

    private void addParameter(Composite form, Statement.Parameter parameter) {
        var word = parameter.name().value();
        var fallback = parameter.defaultValue();
        label(form, word);
        var field = new Text(form, SWT.BORDER);
        field.setText(options.parameters().getOrDefault(word, ""));
        field.setMessage(fallback == null ? "required " + parameter.type().value() : fallback.value());
        field.addModifyListener(_ -> updateRunButton());
        GridDataFactory.fillDefaults().grab(true, false).hint(340, SWT.DEFAULT).applyTo(field);
        fields.put(word, field);
        if (!parameter.doc().isEmpty()) {
            label(form, "");
            var doc = new Label(form, SWT.WRAP);
            doc.setText(Captions.oneLine(parameter.doc()).replace("&", "&&"));
            Look.paint(doc, () -> doc.setForeground(Look.colour(Ink.FAINT)));
            GridDataFactory.fillDefaults().hint(340, SWT.DEFAULT).indent(0, -4).applyTo(doc);
        }
    }

    private void updateRunButton() {
        getButton(OK)
                .setEnabled(declared.stream()
                        .allMatch(parameter -> parameter.defaultValue() != null
                                || !Objects.requireNonNull(
                                                fields.get(parameter.name().value()))
                                        .getText()
                                        .isEmpty()));
    }

    private static Spinner spinner(Composite form, String text, int value) {
        label(form, text);
        var spinner = new Spinner(form, SWT.BORDER);
        spinner.setValues(value, 1, 4096, 0, 1, 4);
        return spinner;
    }

    private static Label label(Composite form, String text) {
        var label = new Label(form, SWT.NONE);
        label.setText(text);
        return label;
    }
}
