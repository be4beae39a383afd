package org.jeton.ui.navigator;

import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.model.BaseWorkbenchContentProvider;
import org.eclipse.ui.model.WorkbenchLabelProvider;
import org.eclipse.ui.part.ViewPart;
import org.eclipse.ui.views.navigator.ResourceComparator;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jeton.ui.open.DocumentOpener;
import org.jeton.ui.project.ProjectFiles;
import org.jeton.ui.project.Projects;

/** The files of the open projects. */
@SuppressWarnings("NullAway.Init") // The workbench calls createPartControl before anything else.
public final class NavigatorView extends ViewPart {
    public static final String ID = "org.jeton.ui.navigator";

    private final IResourceChangeListener listener = _ -> Ui.later(this::refresh);
    private TreeViewer tree;
    private FileActions actions;
    private List<IFolder> shown = List.of();

    @Override
    public void createPartControl(Composite parent) {
        tree = new TreeViewer(parent, SWT.MULTI);
        Look.paper(tree.getTree());
        tree.setUseHashlookup(true);
        tree.setContentProvider(new BaseWorkbenchContentProvider() {
            @Override
            public Object[] getElements(Object input) {
                return shown.toArray();
            }
        });
        tree.setLabelProvider(new WorkbenchLabelProvider());
        tree.setComparator(new ResourceComparator(ResourceComparator.NAME));
        tree.setInput(this);
        tree.addOpenListener(_ -> {
            switch (tree.getStructuredSelection().getFirstElement()) {
                case IFile file -> open(file);
                case IFolder folder -> tree.setExpandedState(folder, !tree.getExpandedState(folder));
                case null, default -> {}
            }
        });
        actions = new FileActions(tree);
        getViewSite().getActionBars().setGlobalActionHandler(ActionFactory.DELETE.getId(), actions.delete());
        getSite().setSelectionProvider(tree);
        ResourcesPlugin.getWorkspace().addResourceChangeListener(listener, IResourceChangeEvent.POST_CHANGE);
        refresh();
    }

    public TreeViewer tree() {
        return tree;
    }

    static void open(IFile file) {
        var path = Projects.pathOf(file);
        if (DocumentOpener.knows(path)) {
            DocumentOpener.open(path);
        } else {
            ProjectFiles.open(path);
        }
    }

    void rename() {
        actions.rename();
    }

    private void refresh() {
        if (!tree.getTree().isDisposed()) {
            var before = shown;
            shown = Projects.all();
            tree.refresh();
            shown.stream().filter(folder -> !before.contains(folder)).forEach(folder -> tree.expandToLevel(folder, 1));
        }
    }

    @Override
    public void setFocus() {
        tree.getTree().setFocus();
    }

    @Override
    public void dispose() {
        ResourcesPlugin.getWorkspace().removeResourceChangeListener(listener);
        super.dispose();
    }
}
