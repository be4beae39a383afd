package org.jeton.ui.configure;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.jeton.language.model.Statement;
import org.jeton.ui.Ui;

/** Asks for the ranks, workers, devices and parameters of a simulation, a verification, a prediction or an inspection. */
@SuppressWarnings("NullAway.Init") // JFace makes the widgets when the dialog opens.
public final class RunDialog extends Dialog {
    private final String verb;
    private final String name;
    private final Function<Composite, Consumer<RunConfiguration>> extraRows;
    private Consumer<RunConfiguration> readExtraRows;
    private final List<Statement.Parameter> declared;
    private RunConfiguration options;
    private Optional<RunConfiguration> verified = Optional.empty();
    private RunForm form;

    /** {@code extraRows} adds rows to the form, and gives what reads them when the user confirms. */
    public RunDialog(
            String verb,
            String name,
            List<Statement.Parameter> declared,
            RunConfiguration options,
            Function<Composite, Consumer<RunConfiguration>> extraRows) {
        super(Ui.shell());
        this.verb = verb;
        this.extraRows = extraRows;
        this.name = name;
        this.declared = declared;
        this.options = options;
    }

    /** What only a real run needs stays as it is in the options. */
    public static RunDialog toSimulate(String name, Path net, List<Statement.Parameter> declared) {
        var dialog = new RunDialog("Simulate", name, declared, RunConfiguration.recall(net, declared), _ -> _ -> {});
        dialog.verified = RunConfiguration.verified(net, declared);
        return dialog;
    }

    public Optional<RunConfiguration> ask() {
        return open() == OK ? Optional.of(options) : Optional.empty();
    }

    @Override
    protected void configureShell(Shell shell) {
        super.configureShell(shell);
        shell.setText(verb + " " + name);
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        var area = (Composite) super.createDialogArea(parent);
        GridLayoutFactory.swtDefaults()
                .numColumns(2)
                .margins(14, 14)
                .spacing(14, 6)
                .applyTo(area);
        form = new RunForm(area, null, declared, options);
        readExtraRows = extraRows.apply(area);
        return area;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        verified.ifPresent(sizes -> createButton(parent, IDialogConstants.CLIENT_ID, "As Last &Verified", false)
                .addListener(SWT.Selection, _ -> form.show(options.sizedAs(sizes))));
        var start = createButton(parent, OK, verb, true);
        createButton(parent, CANCEL, IDialogConstants.CANCEL_LABEL, false);
        Runnable update = () -> start.setEnabled(form.missing().isEmpty());
        form.onChange(update);
        update.run();
    }

    @Override
    protected void okPressed() {
        options = form.options();
        readExtraRows.accept(options);
        super.okPressed();
    }
}
