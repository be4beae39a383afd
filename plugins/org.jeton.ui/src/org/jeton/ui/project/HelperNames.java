package org.jeton.ui.project;

import java.lang.reflect.InvocationTargetException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IField;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IMethod;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.ui.actions.FindReferencesInProjectAction;
import org.eclipse.jdt.ui.refactoring.RenameSupport;
import org.jeton.assist.FileSpan;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Ui;
import org.jeton.ui.workbench.Editors;

/** Hands a name that a Java file declares over to JDT's commands. For the UI thread. */
public final class HelperNames {
    private HelperNames() {}

    public static void findReferences(FileSpan declaration) {
        elementAt(declaration)
                .ifPresent(element -> new FindReferencesInProjectAction(
                                Ui.page().getActivePart().getSite())
                        .run(element));
    }

    public static void rename(FileSpan declaration, String name) {
        elementAt(declaration).ifPresent(element -> rename(element, name));
    }

    /** Also of a whole file, with its class. */
    public static void rename(IJavaElement element, String name) {
        try {
            int flags = RenameSupport.UPDATE_REFERENCES;
            var renaming =
                    switch (element) {
                        case ICompilationUnit unit -> RenameSupport.create(unit, name, flags);
                        case IType type -> RenameSupport.create(type, name, flags);
                        case IMethod method -> RenameSupport.create(method, name, flags);
                        case IField field -> RenameSupport.create(field, name, flags);
                        default -> throw new CoreException(Status.error("This cannot be renamed from here."));
                    };
            renaming.perform(Ui.shell(), Ui.page().getWorkbenchWindow());
        } catch (CoreException | InvocationTargetException | InterruptedException e) {
            Dialogs.complain(
                    "Rename",
                    String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage()));
        }
    }

    private static Optional<IJavaElement> elementAt(FileSpan at) {
        var path = Editors.inputFor(at.file()).file();
        Projects.all().stream()
                .filter(open -> Projects.folderOf(path).orElse(open).equals(open))
                .forEach(JavaProjects::of);
        ProjectFiles.saveBeside(path);
        for (var file : ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(path.toUri())) {
            try {
                if (JavaCore.create(file) instanceof ICompilationUnit unit && unit.exists()) {
                    return Stream.of(
                                    unit.codeSelect(at.span().start(), at.span().length()))
                            .findFirst();
                }
            } catch (JavaModelException e) {
                ILog.get().warn("Cannot read " + path, e);
            }
        }
        Dialogs.complain("Java", path + " is in no open project.");
        return Optional.empty();
    }
}
