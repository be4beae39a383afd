package org.jeton.ui.editor;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.jeton.analysis.read.RunOpener;
import org.jeton.runtime.trace.TraceFormat;
import org.jeton.ui.Settings;
import org.jeton.ui.Ui;
import org.jeton.ui.run.NetLinks;
import org.jeton.ui.text.LineSpans;

/** Opens a file in the editor that suits it: a trace by its content, a control sequence or PNML by its name, and else a net. */
public final class DocumentOpener {
    private DocumentOpener() {}

    public static void open(Path path) {
        if (isTrace(path)) {
            open(path, TraceEditor.ID);
        } else if (path.toString().endsWith(".seq")) {
            open(path, SequenceEditor.ID);
        } else if (Imports.isPnml(path)) {
            Imports.open(path);
        } else if (RunOpener.isTrace(path)) {
            open(path, AnalysisEditor.ID);
        } else if (Files.isDirectory(path)) {
            Ui.complain("Open", "Cannot open " + path + ": this folder does not hold StarVZ's CSV tables.");
        } else if (path.toString().endsWith(".trace") || path.toString().endsWith(".paje")) {
            Ui.complain(
                    "Open",
                    "Cannot open " + path + ": "
                            + (Files.exists(path)
                                    ? "it is neither a trace of Jeton's nor a Paje file."
                                    : "there is no such file."));
        } else {
            Nets.open(path);
        }
    }

    /** Opens a net or a sequence at a line and a column, both counted from 1. */
    public static void open(Path path, int line, int column) {
        if (path.toString().endsWith(".seq")) {
            open(path, SequenceEditor.ID).ifPresent(editor -> ((SequenceEditor) editor).reveal(line));
        } else {
            Nets.open(path)
                    .ifPresent(editor ->
                            editor.reveal(LineSpans.word(editor.document().text(), line, column)));
        }
    }

    /** Closes the editor of a trace that is about to be written anew. */
    public static void closeTrace(Path path) {
        Ui.page()
                .closeEditors(
                        Ui.page().findEditors(Nets.inputFor(path), TraceEditor.ID, IWorkbenchPage.MATCH_INPUT), false);
    }

    /** Asks for any of the three kinds of file. */
    public static Optional<Path> choose() {
        return Nets.choose(
                "Open", SWT.OPEN, "", "Nets, traces and sequences", "*.jeton;*.pnml;*.xml;*.trace;*.paje;*.seq");
    }

    /** Asks for a folder of StarVZ's tables. */
    public static Optional<Path> chooseFolder() {
        var dialog = new DirectoryDialog(Ui.shell());
        dialog.setText("Open a StarVZ Folder");
        dialog.setFilterPath(Path.of("").toAbsolutePath().toString());
        return dialog.openDialog().map(Path::of);
    }

    static Optional<Path> chooseSequence() {
        return Nets.choose("Play a Control Sequence", SWT.OPEN, "", "Control sequences", "*.seq");
    }

    /** Links the lines of a file name to an editor's own text. */
    static NetLinks links(String name, ShowsNet editor) {
        return new NetLinks(
                name,
                (line, column) -> editor.reveal(LineSpans.word(editor.document().text(), line, column)));
    }

    static Optional<IEditorPart> open(IEditorInput input, String id) {
        try {
            return Optional.ofNullable(Ui.page().openEditor(input, id));
        } catch (PartInitException e) {
            Ui.complain("Open", "Cannot open " + input.getName() + ": " + e.getMessage());
            return Optional.empty();
        }
    }

    private static Optional<IEditorPart> open(Path path, String id) {
        var input = Nets.inputFor(path);
        Settings.addRecentFile(input.file());
        return open(input, id);
    }

    private static boolean isTrace(Path path) {
        if (!Files.isRegularFile(path)) {
            return false;
        }
        try (var in = Files.newInputStream(path)) {
            return new String(in.readNBytes(TraceFormat.MAGIC.length()), StandardCharsets.US_ASCII)
                    .equals(TraceFormat.MAGIC);
        } catch (IOException _) {
            return false;
        }
    }
}
