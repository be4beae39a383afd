package org.jeton.ui.kernels;

import java.nio.file.Path;
import org.eclipse.swt.widgets.Composite;
import org.jeton.kernels.report.InspectionReport;
import org.jeton.ui.Ui;
import org.jeton.ui.workbench.Editors;
import org.jeton.ui.workbench.ReadOnlyEditor;
import org.jeton.ui.workbench.TransientInput;

/** Holds the page of a net's newest inspection. */
@SuppressWarnings("NullAway.Init") // The workbench calls init and createPartControl before anything else.
public final class KernelsEditor extends ReadOnlyEditor {
    private static final String ID = "org.jeton.ui.kernels";

    /** Equal only to itself, since the workbench compares its inputs often and a report may be large. */
    private static final class Result {
        final Path net;
        final InspectionReport report;

        Result(Path net, InspectionReport report) {
            this.net = net;
            this.report = report;
        }
    }

    private KernelsPage page;

    /** It takes the place of an earlier one of that net. */
    public static void open(Path net, InspectionReport report) {
        Editors.all(KernelsEditor.class).stream()
                .filter(other -> other.result().net.equals(net))
                .forEach(other -> Ui.page().closeEditor(other, false));
        Editors.open(
                new TransientInput(
                        new Result(net, report), "Kernels of " + net.getFileName(), "The inspected kernels of " + net),
                ID);
    }

    public KernelsPage page() {
        return page;
    }

    private Result result() {
        return (Result) ((TransientInput) getEditorInput()).subject();
    }

    @Override
    public void createPartControl(Composite parent) {
        page = new KernelsPage(parent, result().report, (line, column) -> Editors.openAt(result().net, line, column));
    }

    @Override
    public void setFocus() {
        page.timeline().control().setFocus();
    }
}
