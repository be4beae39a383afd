package org.jeton.ui.board;

import java.util.List;
import org.eclipse.jface.wizard.Wizard;
import org.jeton.tracelog.export.Export;
import org.jeton.ui.Dialogs;

/** Exports a run: first the format, the file and the time, and then the transitions, places and columns. */
final class ExportWizard extends Wizard {
    private final SharedBoardState linked;
    private final ExportTargetPage target;
    private final ExportPartsPage parts;

    private ExportWizard(SharedBoardState linked, List<String> columns) {
        this.linked = linked;
        target = new ExportTargetPage(linked);
        parts = new ExportPartsPage(linked.charts().run(), columns);
        setNeedsProgressMonitor(true);
        addPage(target);
        addPage(parts);
    }

    static void open(SharedBoardState linked) {
        linked.work(
                "Listing the columns",
                () -> Export.columns(linked.charts().run()),
                columns -> Dialogs.open(new ExportWizard(linked, columns), "Export the Run"));
    }

    @Override
    public boolean performFinish() {
        var choice = parts.choice(target.range());
        var format = target.format();
        var path = target.path();
        return new BoardFiles(linked)
                .write(
                        getContainer(),
                        path,
                        pace -> Export.write(linked.charts().run(), format, choice, path, pace),
                        why -> {
                            getContainer().showPage(target);
                            target.setErrorMessage(why);
                        });
    }
}
