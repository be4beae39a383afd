package org.jeton.ui.board;

import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.jeton.ui.workbench.FileInput;
import org.jeton.ui.workbench.Handlers;
import org.jeton.ui.workbench.ReadOnlyEditor;

/** Analyses another tool's trace, which has no net to replay. */
@SuppressWarnings("NullAway.Init") // The workbench calls init and createPartControl before anything else.
public final class AnalysisEditor extends ReadOnlyEditor {
    public static final String ID = "org.jeton.ui.analysis";

    private AnalysisPage analysis;

    public AnalysisPage analysis() {
        return analysis;
    }

    @Override
    public void createPartControl(Composite parent) {
        analysis = new AnalysisPage(parent, ((FileInput) getEditorInput()).file(), Optional.empty());
        new Handlers(this, analysis.control()).zoom(() -> analysis.runPanel().map(RunPanel::focus));
        analysis.open();
    }

    @Override
    public void setFocus() {
        analysis.setFocus();
    }
}
