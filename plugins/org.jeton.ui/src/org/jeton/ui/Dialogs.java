package org.jeton.ui;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jface.dialogs.IInputValidator;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Shell;

/** The small modal dialogs. Those that ask give nothing if the user cancels. */
public final class Dialogs {
    private Dialogs() {}

    public static void complain(String title, String message) {
        MessageDialog.openError(Ui.shell(), title, message);
    }

    public static boolean confirm(String title, String question) {
        return MessageDialog.openQuestion(Ui.shell(), title, question);
    }

    /** Asks only if the file exists. */
    public static boolean mayReplace(String title, Path file) {
        return !Files.exists(file) || confirm(title, file.getFileName() + " exists. Replace it?");
    }

    public static boolean mayOverwriteChanged(String fileName) {
        return confirm("Save", fileName + " has changed on disk. Overwrite that version?");
    }

    /** The answer is stripped. The validator gives null for a text that will do, and else what is wrong with it. */
    public static Optional<String> askText(
            String title, String question, String suggestion, IInputValidator validator) {
        var dialog = new InputDialog(Ui.shell(), title, question, suggestion, validator);
        return dialog.open() == Window.OK ? Optional.of(dialog.getValue().strip()) : Optional.empty();
    }

    public static Optional<String> askFolder(Shell parent, String title, String start) {
        var dialog = new DirectoryDialog(parent);
        dialog.setText(title);
        dialog.setFilterPath(start);
        return dialog.openDialog();
    }

    public static void open(Wizard wizard, String title) {
        wizard.setWindowTitle(title);
        wizard.setDefaultPageImageDescriptor(Look.icon("banner"));
        var dialog = new WizardDialog(Ui.shell(), wizard);
        dialog.setHelpAvailable(false);
        dialog.open();
    }
}
