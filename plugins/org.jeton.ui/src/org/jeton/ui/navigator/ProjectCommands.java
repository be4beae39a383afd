package org.jeton.ui.navigator;

import java.nio.file.Path;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.jface.viewers.ViewerFilter;
import org.eclipse.jface.window.Window;
import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.dialogs.FilteredResourcesSelectionDialog;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Ui;
import org.jeton.ui.project.Projects;
import org.jeton.ui.workbench.Editors;
import org.jspecify.annotations.Nullable;

/** Open Folder, Open Resource, and searching and replacing across files. */
public final class ProjectCommands extends AbstractHandler {
    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        Projects.refresh();
        switch (event.getCommand().getId()) {
            case "org.jeton.ui.openProject" ->
                Dialogs.askFolder(
                                Ui.shell(),
                                "Open a Project's Folder",
                                Path.of("").toAbsolutePath().toString())
                        .ifPresent(folder -> openProject(Path.of(folder)));
            case "org.jeton.ui.openResource" -> openResource();
            default -> search();
        }
        return null;
    }

    public static void openProject(Path folder) {
        if (Projects.open(Editors.inputFor(folder).file()).isEmpty()) {
            Dialogs.complain(
                    "Open",
                    "Cannot open " + folder + " as a project, which is a folder of at most " + Projects.MOST_FILES
                            + " files.");
        } else {
            Ui.showView(NavigatorView.ID, IWorkbenchPage.VIEW_ACTIVATE);
        }
    }

    private static void openResource() {
        var dialog =
                new FilteredResourcesSelectionDialog(
                        Ui.shell(), false, ResourcesPlugin.getWorkspace().getRoot(), IResource.FILE) {
                    {
                        addListFilter(new ViewerFilter() {
                            @Override
                            public boolean select(Viewer viewer, Object parent, Object element) {
                                return Projects.folderOf(Projects.pathOf((IResource) element))
                                        .isPresent();
                            }
                        });
                    }
                };
        dialog.setTitle("Open Resource");
        dialog.setHelpAvailable(false);
        if (dialog.open() == Window.OK && dialog.getFirstResult() instanceof IFile file) {
            NavigatorView.open(file);
        }
    }

    /** A search reads the disk. */
    private static void search() {
        if (Ui.page().saveAllEditors(true)) {
            NewSearchUI.openSearchDialog(
                    Ui.page().getWorkbenchWindow(), "org.eclipse.search.internal.ui.text.TextSearchPage");
        }
    }
}
