package org.jeton.ui.editor;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.jeton.diagram.NetSnapshot;
import org.jeton.language.model.Problem;
import org.jeton.resolver.Resolution;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.runtime.file.FileException;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Ui;
import org.jeton.ui.workbench.Notices;
import org.jeton.verifier.pnml.PnmlExport;

/** Writes an editor's net as PNML. */
public final class NetExport {
    private static final String TITLE = "Export PNML";

    private NetExport() {}

    static void ask(NetEditor editor) {
        var dialog = new FileDialog(Ui.shell(), SWT.SAVE);
        dialog.setText(TITLE);
        dialog.setOverwrite(true);
        dialog.setFilterExtensions("*.pnml");
        dialog.setFilterPath(String.valueOf(editor.file().getParent()));
        dialog.setFileName(editor.getPartName().replaceFirst("\\.jeton$", "") + ".pnml");
        dialog.openDialog().map(Path::of).ifPresent(file -> write(editor, file));
    }

    /** In the background. The editor then says what was left out. */
    public static void write(NetEditor editor, Path file) {
        String text = editor.document().text();
        var modules = editor.document().good().reader();
        Job.create("Exporting " + file.getFileName(), _ -> {
                    var resolution = Resolution.of(text, modules);
                    if (resolution.problems().stream().anyMatch(Problem::isError)) {
                        Ui.later(() -> Dialogs.complain(TITLE, "The net has errors; the Problems view lists them."));
                        return Status.OK_STATUS;
                    }
                    try {
                        var pnml = new PnmlExport(resolution.net().orElseThrow(), NetSnapshot.of(text, modules, ""));
                        AtomicFiles.write(file, pnml.text().getBytes(StandardCharsets.UTF_8));
                        String said = file.getFileName() + " has been written. "
                                + pnml.warning().orElse("");
                        Ui.later(() -> editor.notices()
                                .show(Notices.Topic.FILE, said.strip(), List.of(Map.entry("OK", () -> {}))));
                    } catch (IOException e) {
                        Ui.later(() -> Dialogs.complain(TITLE, "Cannot write the file: " + FileException.reason(e)));
                    }
                    return Status.OK_STATUS;
                })
                .schedule();
    }
}
