package org.jeton.ui.open;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbenchPage;
import org.jeton.runtime.trace.TraceFormat;
import org.jeton.tracelog.load.RunOpener;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Ui;
import org.jeton.ui.board.AnalysisEditor;
import org.jeton.ui.editor.Nets;
import org.jeton.ui.project.ProjectFiles;
import org.jeton.ui.replay.TraceEditor;
import org.jeton.ui.sequence.SequenceEditor;
import org.jeton.ui.workbench.Editors;

/** Opens a file in the editor that suits it: a trace by its content, a control sequence or PNML by its name, and else a net. */
public final class DocumentOpener {
    private DocumentOpener() {}

    public static void open(Path path) {
        if (isTrace(path)) {
            Editors.open(path, TraceEditor.ID);
        } else if (path.toString().endsWith(".seq")) {
            Editors.open(path, SequenceEditor.ID);
        } else if (ProjectFiles.isCode(path)) {
            ProjectFiles.open(path);
        } else if (PnmlImports.isPnml(path)) {
            PnmlImports.open(path);
        } else if (RunOpener.isTrace(path)) {
            Editors.open(path, AnalysisEditor.ID);
        } else if (Files.isDirectory(path)) {
            Dialogs.complain("Open", "Cannot open " + path + ": this folder does not hold StarVZ's CSV tables.");
        } else if (path.toString().endsWith(".trace") || path.toString().endsWith(".paje")) {
            Dialogs.complain(
                    "Open",
                    "Cannot open " + path + ": "
                            + (Files.exists(path)
                                    ? "it is neither a trace of Jeton's nor a Paje file."
                                    : "there is no such file."));
        } else {
            Nets.open(path);
        }
    }

    /** Whether a file is more to Jeton than plain text. */
    public static boolean knows(Path path) {
        return path.toString().matches("(?s).*\\.(jeton|seq|trace|paje|pnml)") || isTrace(path);
    }

    /** Closes the editor of a trace that is about to be written anew. */
    public static void closeTrace(Path path) {
        Ui.page()
                .closeEditors(
                        Ui.page().findEditors(Editors.inputFor(path), TraceEditor.ID, IWorkbenchPage.MATCH_INPUT),
                        false);
    }

    /** Asks for a net, a PNML file, a trace or a control sequence. */
    public static Optional<Path> choose() {
        return Editors.choose(
                "Open",
                SWT.OPEN,
                "",
                "Nets, code, traces and sequences",
                "*.jeton;*.java;*.cl;*.h;*.pnml;*.xml;*.trace;*.paje;*.seq");
    }

    /** Asks for a folder of StarVZ's tables. */
    public static Optional<Path> chooseFolder() {
        var start = Path.of("").toAbsolutePath().toString();
        return Dialogs.askFolder(Ui.shell(), "Open a StarVZ Folder", start).map(Path::of);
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
