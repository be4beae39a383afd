package org.jeton.ui.debug;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.model.IStackFrame;
import org.eclipse.debug.core.sourcelookup.AbstractSourceLookupDirector;
import org.eclipse.debug.ui.ISourcePresentation;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.debug.core.IJavaStackFrame;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.part.FileEditorInput;
import org.jeton.assist.Assistant;
import org.jeton.ui.project.Projects;
import org.jspecify.annotations.Nullable;

/** Tells which frames of a program are the user's, and where those stand. It is also how JDT finds the project of a frame. */
final class UserCode extends AbstractSourceLookupDirector implements ISourcePresentation {
    static final String STRATUM = "Jeton";

    private final Path net;
    private final @Nullable IJavaProject project;

    UserCode(Path net, @Nullable IJavaProject project) {
        this.net = net;
        this.project = project;
    }

    /** Nothing for Jeton's code, generated or not, and for a library's. */
    Optional<Halt.Line> lineOf(IStackFrame any) {
        try {
            var frame = (IJavaStackFrame) any;
            if (!isGenerated(frame)) {
                int line = frame.getLineNumber();
                return helperOf(frame).map(file -> new Halt.Line(Projects.pathOf(file), line));
            }
            int line = frame.getLineNumber(STRATUM);
            return line < 1
                    ? Optional.empty()
                    : Optional.of(new Halt.Line(Assistant.pathOf(net, frame.getSourcePath(STRATUM)), line));
        } catch (CoreException | IOException _) {
            // The thread has gone on meanwhile.
            return Optional.empty();
        }
    }

    static boolean isGenerated(IJavaStackFrame frame) throws DebugException {
        return List.of(frame.getReferenceType().getAvailableStrata()).contains(STRATUM);
    }

    /** Whether a file's breakpoints are meant for this program, and not for another one with a file of that name. */
    boolean mayHave(Path file) {
        var own = Projects.folderOf(net);
        return own.isEmpty()
                || own.equals(Projects.folderOf(file))
                || !hasFileNamed(own.get(), String.valueOf(file.getFileName()));
    }

    private static boolean hasFileNamed(IFolder folder, String name) {
        var found = new AtomicBoolean();
        try {
            folder.accept(
                    resource -> !found.compareAndSet(false, resource.getName().equals(name)) || !found.get());
        } catch (CoreException _) {
            return false;
        }
        return found.get();
    }

    private Optional<IFile> helperOf(IJavaStackFrame frame) throws CoreException {
        var path = frame.getSourcePath("Java");
        if (project == null || path == null || !project.exists()) {
            return Optional.empty();
        }
        var root = project.getProject().getWorkspace().getRoot();
        return Stream.of(project.getRawClasspath())
                .filter(entry -> entry.getEntryKind() == IClasspathEntry.CPE_SOURCE)
                .map(entry -> root.getFile(entry.getPath().append(path)))
                .filter(IFile::exists)
                .findFirst();
    }

    @Override
    public void initializeParticipants() {}

    @Override
    public Object[] findSourceElements(Object object) {
        return new Object[] {getSourceElement(object)};
    }

    @Override
    public Object getSourceElement(IStackFrame frame) {
        return getSourceElement((Object) frame);
    }

    @Override
    public Object getSourceElement(Object element) {
        Object otherwise = project == null ? net : project;
        try {
            return element instanceof IJavaStackFrame frame
                    ? helperOf(frame).map(Object.class::cast).orElse(otherwise)
                    : otherwise;
        } catch (CoreException _) {
            return otherwise;
        }
    }

    /** A net's editor follows the {@link Halt} by itself. */
    @Override
    public @Nullable IEditorInput getEditorInput(Object element) {
        return element instanceof IFile file ? new FileEditorInput(file) : null;
    }

    @Override
    public String getEditorId(IEditorInput input, Object element) {
        return JavaUI.ID_CU_EDITOR;
    }
}
