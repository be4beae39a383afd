package org.jeton.ui.run;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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

/** Asks for the back end, the numbers of ranks and workers, and the net's parameters. */
@SuppressWarnings("NullAway.Init") // JFace makes the widgets when the dialog opens.
final class RunDialog extends Dialog {
    private final String name;
    private final List<Statement.Parameter> declared;
    private final Map<String, Text> fields = new LinkedHashMap<>();
    private final Map<RunOptions.BackEnd, Button> backEnds = new EnumMap<>(RunOptions.BackEnd.class);
    private RunOptions options;
    private Spinner ranks;
    private Spinner workers;

    RunDialog(Shell parent, String name, List<Statement.Parameter> declared, RunOptions options) {
        super(parent);
        this.name = name;
        this.declared = declared;
        this.options = options;
    }

    Optional<RunOptions> ask() {
        return open() == OK ? Optional.of(options) : Optional.empty();
    }

    @Override
    protected void configureShell(Shell shell) {
        super.configureShell(shell);
        shell.setText("Run " + name);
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
        GridDataFactory.swtDefaults()
                .align(SWT.BEGINNING, SWT.BEGINNING)
                .indent(0, 3)
                .applyTo(label(form, "Back end"));
        var group = new Composite(form, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 2).applyTo(group);
        for (var backEnd : RunOptions.BackEnd.values()) {
            var button = new Button(group, SWT.RADIO);
            button.setText(backEnd.label);
            button.setSelection(backEnd == options.backEnd());
            backEnds.put(backEnd, button);
        }
        if (!declared.isEmpty()) {
            GridDataFactory.fillDefaults().span(2, 1).applyTo(new Label(form, SWT.SEPARATOR | SWT.HORIZONTAL));
        }
        declared.forEach(parameter -> addParameter(form, parameter));
        return form;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, OK, "Run", true);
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
        options = new RunOptions(backEnd.orElseThrow(), ranks.getSelection(), workers.getSelection(), values);
        super.okPressed();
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
