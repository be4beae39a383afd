package org.jeton.ui.project;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.FileStoreEditorInput;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jeton.assist.FileSpan;
import org.jeton.runtime.program.SourceText;
import org.jeton.ui.Background;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Ui;
import org.jeton.ui.text.LineSpans;
import org.jeton.ui.workbench.Editors;

/** Opens and saves the files beside nets: Java, OpenCL and other text. For the UI thread. */
public final class ProjectFiles {
    private static final String JAVA_EDITOR = "org.eclipse.jdt.ui.CompilationUnitEditor";
    private static final String KERNEL_EDITOR = "org.jeton.ui.kernelSource";
    private static final String TEXT_EDITOR = "org.eclipse.ui.DefaultTextEditor";

    private ProjectFiles() {}

    /** Whether a file has an editor here that is more than plain text. */
    public static boolean isCode(Path file) {
        return !editorFor(file).equals(TEXT_EDITOR);
    }

    public static Optional<ITextEditor> open(Path path) {
        var real = Editors.inputFor(path).file();
        var id = editorFor(real);
        var file = new AtomicReference<Optional<IFile>>(Optional.empty());
        try {
            PlatformUI.getWorkbench().getProgressService().busyCursorWhile(_ -> file.set(prepare(real, id)));
        } catch (InvocationTargetException | InterruptedException e) {
            Dialogs.complain("Open", "Cannot open " + path + ": " + Background.describe(e));
            return Optional.empty();
        }
        IEditorInput input = Objects.requireNonNull(file.get())
                .<IEditorInput>map(FileEditorInput::new)
                .orElseGet(
                        () -> new FileStoreEditorInput(EFS.getLocalFileSystem().getStore(real.toUri())));
        return Editors.open(input, id).filter(ITextEditor.class::isInstance).map(ITextEditor.class::cast);
    }

    /** A file of any kind, at a line and a column that count from 1. */
    public static void openAt(Path file, int line, int column) {
        if (file.toString().endsWith(".jeton")) {
            Editors.openAt(file, line, column);
        } else {
            open(file).ifPresent(editor -> {
                var text = editor.getDocumentProvider()
                        .getDocument(editor.getEditorInput())
                        .get();
                var word = LineSpans.word(text, line, column);
                editor.selectAndReveal(word.start(), word.length());
            });
        }
    }

    public static void openAt(FileSpan at) {
        var source = new SourceText("", at.text());
        openAt(
                at.file(),
                source.line(at.span().start()),
                source.column(at.span().start()));
    }

    /** A net runs with the files that are on the disk. */
    public static void saveBeside(Path net) {
        var project = Projects.folderOf(net).map(IFolder::getProject);
        Editors.all(ITextEditor.class).stream()
                .filter(editor -> editor.isDirty()
                        && editor.getEditorInput() instanceof IFileEditorInput input
                        && project.equals(Optional.of(input.getFile().getProject())))
                .forEach(editor -> Ui.page().saveEditor(editor, false));
    }

    private static Optional<IFile> prepare(Path path, String editor) throws InvocationTargetException {
        var root = ResourcesPlugin.getWorkspace().getRoot();
        var linked = Stream.of(root.findFilesForLocationURI(path.toUri()))
                .filter(file -> file.exists()
                        && Projects.all().stream()
                                .anyMatch(open -> open.getProject().equals(file.getProject())))
                .findFirst();
        if (linked.isEmpty()) {
            Projects.open(nearestWithNet(path));
        }
        var file = linked.or(() -> Projects.fileOf(path));
        try {
            if (file.isPresent()) {
                file.get().refreshLocal(IResource.DEPTH_ZERO, null);
            }
        } catch (CoreException e) {
            throw new InvocationTargetException(e);
        }
        if (editor.equals(JAVA_EDITOR)) {
            Projects.folderOf(path).ifPresent(JavaProjects::of);
        }
        return file.filter(IFile::exists);
    }

    private static Path nearestWithNet(Path file) {
        var own = Objects.requireNonNull(file.getParent());
        return Stream.iterate(own, Objects::nonNull, Path::getParent)
                .filter(folder -> Objects.requireNonNullElse(
                                        folder.toFile().list((_, name) -> name.endsWith(".jeton")), new String[0])
                                .length
                        > 0)
                .findFirst()
                .orElse(own);
    }

    private static String editorFor(Path file) {
        var name = file.toString();
        return name.endsWith(".java")
                ? JAVA_EDITOR
                : name.endsWith(".cl") || name.endsWith(".h") ? KERNEL_EDITOR : TEXT_EDITOR;
    }
}
