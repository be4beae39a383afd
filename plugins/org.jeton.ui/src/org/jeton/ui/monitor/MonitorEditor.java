package org.jeton.ui.monitor;

import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.jeton.ui.Ui;
import org.jeton.ui.execution.Execution;
import org.jeton.ui.stepping.CanvasZoom;
import org.jeton.ui.workbench.Editors;
import org.jeton.ui.workbench.Handlers;
import org.jeton.ui.workbench.ReadOnlyEditor;
import org.jeton.ui.workbench.TransientInput;

/** Shows an execution without pausing it. Closing it leaves the run alone. */
@SuppressWarnings("NullAway.Init") // The workbench calls init and createPartControl before anything else.
public final class MonitorEditor extends ReadOnlyEditor {
    private static final String ID = "org.jeton.ui.monitorEditor";

    private MonitorPage page;

    /** It takes the place of the monitor of an earlier run of that net, if that has ended or is being stopped. */
    public static void open(Execution execution) {
        var earlier = Editors.all(MonitorEditor.class).stream()
                .filter(other -> !other.execution().equals(execution)
                        && other.execution().name().equals(execution.name())
                        && (other.execution().isOwn() || !other.execution().isRunning()))
                .toList();
        Editors.open(
                new TransientInput(
                        execution,
                        "Monitor of " + execution.name(),
                        "The monitor of " + execution.name() + " " + execution.options()),
                ID);
        earlier.forEach(editor -> Ui.page().closeEditor(editor, false));
    }

    public MonitorPage page() {
        return page;
    }

    public Execution execution() {
        return (Execution) ((TransientInput) getEditorInput()).subject();
    }

    @Override
    public void createPartControl(Composite parent) {
        page = new MonitorPage(parent, execution(), again -> Ui.later(() -> open(again)));
        new Handlers(this, page.control()).zoom(() -> Optional.of(new CanvasZoom(page.canvas())));
    }

    @Override
    public void setFocus() {
        page.control().forceFocus();
    }
}
