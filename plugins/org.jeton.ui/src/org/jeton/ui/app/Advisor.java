package org.jeton.ui.app;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.application.IWorkbenchConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchAdvisor;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.eclipse.ui.ide.IDE;
import org.jeton.diagram.NetSnapshot;
import org.jeton.tracelog.load.RunOpener;
import org.jeton.ui.Look;
import org.jeton.ui.Settings;
import org.jeton.ui.Ui;
import org.jeton.ui.document.Draft;
import org.jeton.ui.editor.Nets;
import org.jeton.ui.execution.Executions;
import org.jeton.ui.execution.RunConsole;
import org.jeton.ui.navigator.ProjectCommands;
import org.jeton.ui.open.DocumentOpener;
import org.jeton.ui.project.ProjectChecker;
import org.jeton.ui.project.Projects;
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
        for (var name : List.of(IDE.SharedImages.IMG_OBJ_PROJECT, IDE.SharedImages.IMG_OBJ_PROJECT_CLOSED)) {
            configurer.declareImage(name, Look.icon("open"), true);
        }
        EclipseMenus.remove();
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
        Projects.shutDown();
        Settings.write();
    }

    @Override
    public void postStartup() {
        IDE.registerAdapters();
        ProjectChecker.MOVE_LISTENERS.add(Nets::moved);
        RunConsole.showIdle();
        Executions.recall();
        // Its tab counts the problems even while the Console is in front.
        Ui.showView(ProblemsView.ID, IWorkbenchPage.VIEW_CREATE);
        handover.listen(handed -> {
            handed.forEach(Advisor::open);
            Ui.shell().setMinimized(false);
            Ui.shell().forceActive();
        });
        var all = Stream.concat(alone ? Draft.nets().stream() : Stream.empty(), files.stream())
                .toList();
        all.forEach(Advisor::open);
        if (Ui.page().getActiveEditor() == null) {
            StartPage.open();
        }
    }

    private static void open(Path path) {
        if (Files.isDirectory(path) && !RunOpener.isTrace(path)) {
            ProjectCommands.openProject(path);
        } else {
            DocumentOpener.open(path);
        }
    }
}
