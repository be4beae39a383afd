package org.jeton.ui.navigator;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.ui.dialogs.ElementTreeSelectionDialog;
import org.eclipse.ui.model.BaseWorkbenchContentProvider;
import org.eclipse.ui.model.WorkbenchLabelProvider;
import org.jeton.generator.JavaPaths;
import org.jeton.generator.NetFile;
import org.jeton.runtime.file.FileException;
import org.jeton.ui.Background;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Ui;
import org.jeton.ui.project.FileMover;
import org.jeton.ui.project.HelperNames;
import org.jeton.ui.project.JavaProjects;
import org.jeton.ui.project.Projects;
import org.jspecify.annotations.Nullable;

/** The navigator's context menu: making, renaming, moving and deleting files. */
final class FileActions {
    private static final String TITLE = "Project";

    private interface Work {
        void run() throws CoreException, IOException;
    }

    private final TreeViewer tree;

    FileActions(TreeViewer tree) {
        this.tree = tree;
        var menu = new MenuManager();
        menu.setRemoveAllWhenShown(true);
        menu.addMenuListener(this::fill);
        tree.getTree().setMenu(menu.createContextMenu(tree.getTree()));
        tree.getTree().addListener(SWT.KeyDown, event -> {
            if (event.character == SWT.DEL) {
                delete().run();
            }
        });
    }

    private void fill(IMenuManager menu) {
        if (selection().isEmpty()) {
            return;
        }
        menu.add(action("New Net…", () -> create("net.jeton", "The net's file:")));
        menu.add(action("New Java Class…", () -> create("Helper.java", "The class's file, such as util/Helper.java:")));
        menu.add(action("New File…", () -> create("kernels.cl", "The file's name:")));
        menu.add(action("New Folder…", () -> create("", "The folder's name:")));
        menu.add(new Separator());
        if (files().isEmpty()) {
            menu.add(action("Close the Project", () -> Projects.close(Projects.pathOf(folder()))));
        } else {
            menu.add(action("Rename…", this::rename));
            menu.add(action("Move…", this::move));
            menu.add(delete());
        }
    }

    IAction delete() {
        return action("Delete…", () -> {
            var names = files().stream().map(IResource::getName).collect(Collectors.joining(", "));
            if (!names.isEmpty() && Dialogs.confirm("Delete", "Delete " + names + " from the disk?")) {
                ResourcesPlugin.getWorkspace().delete(files().toArray(IResource[]::new), IResource.KEEP_HISTORY, null);
            }
        });
    }

    void rename() {
        files().stream()
                .limit(1)
                .forEach(file -> Dialogs.askText(
                                "Rename",
                                "New name for " + file.getName() + ":",
                                file.getName(),
                                name -> name.contains("/") ? "A name has no slash." : whyNot(file.getParent(), name))
                        .ifPresent(name -> attempt(() -> {
                            if (file.getName().endsWith(".java") && name.endsWith(".java")) {
                                Projects.folderOf(Projects.pathOf(file)).ifPresent(JavaProjects::of);
                                if (JavaCore.create(file) instanceof ICompilationUnit unit && unit.exists()) {
                                    HelperNames.rename(unit, name);
                                    return;
                                }
                            }
                            moveTo(file, file.getParent(), name);
                        })));
    }

    private void move() throws CoreException {
        var project = Projects.folderOf(Projects.pathOf(folder())).orElseThrow();
        var dialog = new ElementTreeSelectionDialog(
                Ui.shell(), new WorkbenchLabelProvider(), new BaseWorkbenchContentProvider() {
                    @Override
                    public Object[] getChildren(Object parent) {
                        return parent instanceof IFolder
                                ? Stream.of(super.getChildren(parent))
                                        .filter(IFolder.class::isInstance)
                                        .toArray()
                                : new Object[] {project};
                    }
                });
        dialog.setTitle("Move");
        dialog.setMessage("The folder to move to:");
        dialog.setHelpAvailable(false);
        dialog.setAllowMultiple(false);
        dialog.setInput(project.getProject());
        dialog.setInitialSelection(files().getFirst().getParent());
        if (dialog.open() == Window.OK && dialog.getFirstResult() instanceof IFolder target) {
            for (var file : files()) {
                moveTo(file, target, file.getName());
            }
        }
    }

    /** An editor follows its file and loads changed paths, so what it holds is saved first. */
    private static void moveTo(IResource file, IContainer folder, String name) throws CoreException {
        if (!folder.getFullPath().append(name).equals(file.getFullPath())
                && Ui.page().saveAllEditors(true)) {
            FileMover.move(file, folder, name);
        }
    }

    /** A folder if there is no suggestion. */
    private void create(String suggestion, String question) throws CoreException, IOException {
        var parent = folder();
        var name = Dialogs.askText("New", question, suggestion, typed -> whyNot(parent, typed))
                .orElse(null);
        if (name == null) {
            return;
        }
        var extension = suggestion.matches(".*\\.(java|jeton)") ? suggestion.substring(suggestion.indexOf('.')) : "";
        var path = Projects.pathOf(parent).resolve(name.endsWith(extension) ? name : name + extension);
        Files.createDirectories(suggestion.isEmpty() ? path : Objects.requireNonNull(path.getParent()));
        if (!suggestion.isEmpty()) {
            Files.writeString(
                    path, path.toString().endsWith(".java") ? classFor(path) : "", StandardOpenOption.CREATE_NEW);
        }
        parent.refreshLocal(IResource.DEPTH_INFINITE, null);
        var made = parent.findMember(IPath.fromPath(Projects.pathOf(parent).relativize(path)));
        if (made != null) {
            tree.refresh();
            tree.setSelection(new StructuredSelection(made), true);
        }
        if (made instanceof IFile file) {
            NavigatorView.open(file);
        }
    }

    /** The package is the path from the folder that a net names. */
    private static String classFor(Path file) {
        var folder = Objects.requireNonNull(file.getParent());
        var home = Projects.folderOf(file).stream()
                .flatMap(project -> Projects.netsIn(project).stream())
                .flatMap(net -> JavaPaths.of(NetFile.read(net)).folders().stream())
                .filter(folder::startsWith)
                .max(Comparator.comparingInt(Path::getNameCount))
                .map(sources -> sources.relativize(folder).toString().replace(File.separatorChar, '.'))
                .orElse("");
        return (home.isEmpty() ? "" : "package " + home + ";\n\n") + "public final class "
                + String.valueOf(file.getFileName()).replace(".java", "") + " {\n}\n";
    }

    private static @Nullable String whyNot(IContainer parent, String typed) {
        var name = typed.strip();
        return name.isEmpty() || name.matches("(/|(.*/)?\\.).*")
                ? "A name cannot be empty, or start with a dot or a slash."
                : new File(Projects.pathOf(parent).toFile(), name).exists() ? name + " exists." : null;
    }

    private List<IResource> selection() {
        return Stream.of(tree.getStructuredSelection().toArray())
                .map(IResource.class::cast)
                .toList();
    }

    /** The selection without the projects themselves. */
    private List<IResource> files() {
        return selection().stream().filter(file -> !file.isLinked()).toList();
    }

    private IContainer folder() {
        var first = selection().getFirst();
        return first instanceof IContainer folder ? folder : first.getParent();
    }

    private static IAction action(String name, Work work) {
        return new Action(name) {
            @Override
            public void run() {
                attempt(work);
            }
        };
    }

    private static void attempt(Work work) {
        try {
            work.run();
        } catch (CoreException | FileException e) {
            Dialogs.complain(TITLE, String.valueOf(e.getMessage()));
        } catch (IOException e) {
            Dialogs.complain(TITLE, Background.describe(e));
        }
    }
}
