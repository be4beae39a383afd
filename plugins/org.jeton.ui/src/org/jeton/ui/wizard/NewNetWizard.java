package org.jeton.ui.wizard;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Objects;
import org.eclipse.jface.wizard.Wizard;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.file.TextFile;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Folders;
import org.jeton.ui.Settings;
import org.jeton.ui.Ui;
import org.jeton.ui.editor.Nets;

/** Makes a net's file from a template, and opens it. It never replaces a file. */
public final class NewNetWizard extends Wizard {
    private final NewNetPage page;

    private NewNetWizard(Template template) {
        page = new NewNetPage(template, firstFolder());
    }

    /** Opens the wizard with a template chosen. */
    public static void open(Template template) {
        Dialogs.open(new NewNetWizard(template), "New Net");
    }

    @Override
    public void addPages() {
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        var file = page.file();
        var template = page.template();
        try {
            getContainer().run(true, false, _ -> create(file, template));
        } catch (InvocationTargetException e) {
            page.setErrorMessage("Cannot make " + file + ": "
                    + (e.getCause() instanceof IOException failure ? FileException.reason(failure) : e.getCause())
                    + ".");
            return false;
        } catch (InterruptedException _) {
            return false;
        }
        Settings.node("new").put("folder", String.valueOf(file.getParent()));
        // Once the dialog is gone, so that the editor keeps the keyboard.
        Ui.later(() -> Nets.open(file));
        return true;
    }

    private static void create(Path file, Template template) throws InvocationTargetException {
        try {
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                throw new FileAlreadyExistsException(null, null, "it exists already");
            }
            TextFile.EMPTY
                    .with(template.textFor(String.valueOf(file.getFileName())))
                    .write(file);
        } catch (IOException e) {
            throw new InvocationTargetException(e);
        }
    }

    /** Beside the front net unless that is an example, else where the last one was made, else where the IDE was started. */
    private static Path firstFolder() {
        return Nets.active()
                .map(editor -> editor.file().getParent())
                .filter(folder -> !folder.startsWith(Folders.data()))
                .orElseGet(() -> Path.of(Settings.node("new").get("folder", "")).toAbsolutePath());
    }
}
