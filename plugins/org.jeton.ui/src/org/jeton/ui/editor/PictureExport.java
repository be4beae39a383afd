package org.jeton.ui.editor;

import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.jeton.diagram.picture.DiagramPicture;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.runtime.file.FileException;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;

/** Writes the canvas's diagram as SVG or PNG. */
final class PictureExport {
    private PictureExport() {}

    static void ask(NetEditor editor) {
        var diagram = editor.canvas().scene().diagram();
        boolean dark = Look.isDark();
        var dialog = new FileDialog(Ui.shell(), SWT.SAVE);
        dialog.setText("Export Picture");
        dialog.setOverwrite(true);
        dialog.setFilterNames("SVG or PNG");
        dialog.setFilterExtensions("*.svg;*.png");
        dialog.setFilterPath(String.valueOf(editor.file().getParent()));
        dialog.setFileName(editor.getPartName().replaceFirst("\\.jeton$", "") + ".svg");
        dialog.openDialog()
                .map(Path::of)
                .ifPresent(file -> Job.create("Exporting " + file.getFileName(), _ -> {
                            try {
                                AtomicFiles.write(file, DiagramPicture.render(diagram, file.toString(), dark));
                            } catch (IOException e) {
                                Ui.later(() -> Dialogs.complain(
                                        "Export Picture", "Cannot write the picture: " + FileException.reason(e)));
                            }
                            return Status.OK_STATUS;
                        })
                        .schedule());
    }
}
