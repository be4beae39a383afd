package org.jeton.ui.workbench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.PartInitException;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.file.TextFile;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Settings;
import org.jeton.ui.Ui;

/** Opens editors by their ids, so that a feature need not know another's classes, and asks for their files. */
public final class Editors {
    public static final String NET = "org.jeton.ui.editor";
    public static final String SEQUENCE = "org.jeton.ui.sequenceEditor";

    /** An editor of a text. */
    public interface WithLines {
        /** Both count from 1. */
        void reveal(int line, int column);
    }

    private Editors() {}

    /** Opens a net or a sequence at a line and a column, both counted from 1. */
    public static void openAt(Path path, int line, int column) {
        (path.toString().endsWith(".seq") ? open(path, SEQUENCE) : openNet(path))
                .filter(WithLines.class::isInstance)
                .ifPresent(editor -> ((WithLines) editor).reveal(line, column));
    }

    /** Shows a file's editor, or tells the user why it cannot. Two paths to one file give one editor. */
    public static Optional<IEditorPart> openNet(Path path) {
        try {
            var input = inputFor(path);
            var file = input.file();
            if (Files.exists(file) && Ui.page().findEditor(input) == null) {
                // A failure inside the editor would leave an error page open, and an entry in the log.
                TextFile.read(file);
            }
            var editor = Ui.page().openEditor(input, NET);
            Settings.addRecentFile(file);
            return Optional.ofNullable(editor);
        } catch (IOException e) {
            Dialogs.complain("Open", "Cannot open " + path + ": " + FileException.reason(e) + ".");
        } catch (PartInitException e) {
            Dialogs.complain("Open", "Cannot open " + path + ": " + e.getMessage());
        }
        return Optional.empty();
    }

    public static Optional<IEditorPart> open(IEditorInput input, String id) {
        try {
            return Optional.ofNullable(Ui.page().openEditor(input, id));
        } catch (PartInitException e) {
            Dialogs.complain("Open", "Cannot open " + input.getName() + ": " + e.getMessage());
            return Optional.empty();
        }
    }

    public static Optional<IEditorPart> open(Path path, String id) {
        var input = inputFor(path);
        Settings.addRecentFile(input.file());
        return open(input, id);
    }

    /** The open editors of a class. */
    public static <E> List<E> all(Class<E> type) {
        return Stream.of(Ui.page().getEditorReferences())
                .map(reference -> reference.getEditor(false))
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    /** Two paths to one file give equal inputs. */
    public static FileInput inputFor(Path path) {
        try {
            return new FileInput(path.toRealPath());
        } catch (IOException _) {
            return new FileInput(path.toAbsolutePath().normalize());
        }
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
        dialog.setFilterPath(Optional.ofNullable(Ui.page().getActiveEditor())
                .map(editor -> editor.getEditorInput() instanceof FileInput input
                        ? input.file().getParent()
                        : null)
                .orElse(Path.of("").toAbsolutePath())
                .toString());
        dialog.setFileName(suggestion);
        return dialog.openDialog()
                .map(name -> Path.of(
                        style == SWT.OPEN || name.endsWith(patterns.substring(1))
                                ? name
                                : name + patterns.substring(1)));
    }

    public static Optional<Path> chooseSequence() {
        return choose("Play a Control Sequence", SWT.OPEN, "", "Control sequences", "*.seq");
    }
}
