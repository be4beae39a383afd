package org.jeton.ui.editor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.ui.PartInitException;
import org.jeton.diagram.NetContent;
import org.jeton.ui.Settings;
import org.jeton.ui.Ui;

/** Opens nets and finds the open ones. */
public final class Nets {
    private Nets() {}

    /** Shows a file's editor, or tells the user why it cannot. Two paths to one file give one editor. */
    public static Optional<NetEditor> open(Path path) {
        try {
            var input = inputFor(path);
            var file = input.file();
            if (Files.exists(file) && Ui.page().findEditor(input) == null) {
                // A failure inside the editor would leave an error page open, and an entry in the log.
                NetContent.read(file);
            }
            var editor = Ui.page().openEditor(input, NetEditor.ID);
            Settings.addRecentFile(file);
            return editor instanceof NetEditor net ? Optional.of(net) : Optional.empty();
        } catch (IOException e) {
            Ui.complain("Open", "Cannot open " + path + ": " + NetContent.describe(e) + ".");
        } catch (PartInitException e) {
            Ui.complain("Open", "Cannot open " + path + ": " + e.getMessage());
        }
        return Optional.empty();
    }

    /** Two paths to one file give equal inputs. */
    static NetInput inputFor(Path path) {
        try {
            return new NetInput(path.toRealPath());
        } catch (IOException _) {
            return new NetInput(path.toAbsolutePath().normalize());
        }
    }

    /** A file's editor, if it is open. */
    public static Optional<NetEditor> find(Path path) {
        return Ui.page().findEditor(inputFor(path)) instanceof NetEditor editor
                ? Optional.of(editor)
                : Optional.empty();
    }

    public static Optional<NetEditor> active() {
        return Ui.page().getActiveEditor() instanceof NetEditor editor ? Optional.of(editor) : Optional.empty();
    }

    /** Asks for a net's file, starting beside the active net. */
    public static Optional<Path> choose(String title, int style, String suggestion) {
        return choose(title, style, suggestion, "Nets", "*.jeton");
    }

    /** A file to be saved gets the extension of the one pattern, if it lacks it. */
    public static Optional<Path> choose(String title, int style, String suggestion, String kind, String patterns) {
        var dialog = new FileDialog(Ui.shell(), style);
        dialog.setText(title);
        dialog.setFilterNames(kind, "All files");
        dialog.setFilterExtensions(patterns, "*");
        dialog.setFilterPath(active().map(editor -> editor.file().getParent())
                .orElse(Path.of("").toAbsolutePath())
                .toString());
        dialog.setFileName(suggestion);
        return dialog.openDialog()
                .map(name -> Path.of(
                        style == SWT.OPEN || name.endsWith(patterns.substring(1))
                                ? name
                                : name + patterns.substring(1)));
    }
}
