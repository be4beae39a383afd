package org.jeton.ui.debug;

import com.sun.jdi.VMDisconnectedException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.model.IStackFrame;
import org.eclipse.debug.core.sourcelookup.AbstractSourceLookupDirector;
import org.eclipse.debug.ui.ISourcePresentation;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.debug.core.IJavaReferenceType;
import org.eclipse.jdt.debug.core.IJavaStackFrame;
import org.eclipse.jdt.debug.core.IJavaType;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.part.FileEditorInput;
import org.jeton.assist.Assistant;
import org.jeton.generator.NetFile;
import org.jeton.ui.project.Projects;
import org.jspecify.annotations.Nullable;

/** Tells which frames of a program are the user's, and where those stand. It is also how JDT finds the project of a frame. */
final class UserCode extends AbstractSourceLookupDirector implements ISourcePresentation {
    static final String STRATUM = "Jeton";

    private final Path net;
    private final @Nullable IJavaProject project;
    private final AtomicReference<@Nullable EvaluationSources> sources = new AtomicReference<>();

    UserCode(Path net, @Nullable IJavaProject project) {
        this.net = net;
        this.project = project;
    }

    /** The text that the program is made from, or null once it has ended. */
    void setText(@Nullable NetFile text) {
        var known = sources.get();
        if (known == null || text == null || !known.isOf(text)) {
            sources.set(text == null ? null : new EvaluationSources(text));
            Optional.ofNullable(known).ifPresent(EvaluationSources::close);
        }
    }

    boolean hasWord(String word) {
        var known = sources.get();
        return known != null && known.hasWord(word);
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
        return isGenerated(frame.getReferenceType());
    }

    static boolean isGenerated(IJavaType type) throws DebugException {
        try {
            return type instanceof IJavaReferenceType reference
                    && List.of(reference.getAvailableStrata()).contains(STRATUM);
        } catch (VMDisconnectedException e) {
            // JDT wraps this for its other questions.
            throw new DebugException(Status.error("The program has ended", e));
        }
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
        return helperAt(frame.getSourcePath("Java"));
    }

    private Optional<IFile> helperOf(IJavaReferenceType type) throws CoreException {
        var paths = type.getSourcePaths("Java");
        return helperAt(paths == null || paths.length == 0 ? null : paths[0]);
    }

    private Optional<IFile> helperAt(@Nullable String path) throws CoreException {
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

    /** JDT asks for a frame's source to show it, and for a type's to compile an expression there. */
    @Override
    public Object getSourceElement(Object element) {
        Object otherwise = project == null ? net : project;
        try {
            var generated = sources.get();
            Optional<?> found =
                    switch (element) {
                        case IJavaStackFrame frame -> helperOf(frame);
                        case IJavaType type
                        when generated != null && isGenerated(type) -> generated.unitOf(type.getName());
                        case IJavaReferenceType type -> helperOf(type);
                        default -> Optional.empty();
                    };
            return found.isPresent() ? found.get() : otherwise;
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
