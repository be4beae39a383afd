package org.jeton.ui.app;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.application.IWorkbenchConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchAdvisor;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.jeton.diagram.NetSnapshot;
import org.jeton.ui.Settings;
import org.jeton.ui.Ui;
import org.jeton.ui.document.Draft;
import org.jeton.ui.execution.Executions;
import org.jeton.ui.execution.RunConsole;
import org.jeton.ui.open.DocumentOpener;
import org.jeton.ui.view.ProblemsView;

/** Sets the workbench up, and opens what the user asked for. */
final class Advisor extends WorkbenchAdvisor {
    private final List<Path> files;
    private final boolean alone;
    private final Handover handover;

    /** {@code alone} if no other IDE runs: only then can a draft be nothing but the remains of a crash, and is opened. */
    Advisor(List<Path> files, boolean alone, Handover handover) {
        this.files = files;
        this.alone = alone;
        this.handover = handover;
    }

    @Override
    public String getInitialWindowPerspectiveId() {
        return PerspectiveHandler.current();
    }

    @Override
    public void initialize(IWorkbenchConfigurer configurer) {
        // The parser takes a second or two to load, which it can do while the window is built.
        Thread.ofPlatform()
                .name("Jeton warm-up")
                .daemon()
                .start(() -> NetSnapshot.of("net Warm; place p: int; layout { place p at 0, 0; }"));
    }

    @Override
    public WorkbenchWindowAdvisor createWorkbenchWindowAdvisor(IWorkbenchWindowConfigurer configurer) {
        return new WindowAdvisor(configurer);
    }

    @Override
    public void postShutdown() {
        Settings.write();
    }

    @Override
    public void postStartup() {
        RunConsole.showIdle();
        Executions.recall();
        // Its tab counts the problems even while the Console is in front.
        Ui.showView(ProblemsView.ID, IWorkbenchPage.VIEW_CREATE);
        handover.listen(handed -> {
            handed.forEach(DocumentOpener::open);
            Ui.shell().setMinimized(false);
            Ui.shell().forceActive();
        });
        var all = Stream.concat(alone ? Draft.nets().stream() : Stream.empty(), files.stream())
                .toList();
        all.forEach(DocumentOpener::open);
        if (Ui.page().getActiveEditor() == null) {
            StartPage.open();
        }
    }
}
