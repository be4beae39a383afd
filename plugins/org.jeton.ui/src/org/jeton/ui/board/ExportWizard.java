package org.jeton.ui.board;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.jface.wizard.Wizard;
import org.jeton.tracelog.export.Export;
import org.jeton.ui.Dialogs;

/** Exports a run: first the format, the file and the time, and then the transitions, places and columns. */
final class ExportWizard extends Wizard {
    private final SharedBoardState shared;
    private final ExportTargetPage target;
    private final ExportPartsPage parts;

    private ExportWizard(SharedBoardState shared, List<String> columns) {
        this.shared = shared;
        target = new ExportTargetPage(shared);
        parts = new ExportPartsPage(shared.charts().run(), columns);
        setNeedsProgressMonitor(true);
        addPage(target);
        addPage(parts);
    }

    static void open(SharedBoardState shared) {
        shared.work(
                "Listing the columns",
                () -> Export.columns(shared.charts().run()),
                columns -> Dialogs.open(new ExportWizard(shared, columns), "Export the Run"));
    }

    @Override
    public boolean performFinish() {
        var choice = parts.choice(target.range());
        var format = target.format();
        var path = target.path();
        var emptiness = new AtomicReference<>(Optional.<String>empty());
        boolean written = new BoardFiles(shared)
                .write(
                        getContainer(),
                        path,
                        progress -> {
                            Export.write(shared.charts().run(), format, choice, path, progress);
                            emptiness.set(Export.emptiness(shared.charts().run(), choice));
                        },
                        why -> {
                            getContainer().showPage(target);
                            target.setErrorMessage(why);
                        });
        Objects.requireNonNull(emptiness.get()).ifPresent(shared::say);
        return written;
    }
}
