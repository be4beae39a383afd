package org.jeton.ui.project;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.participants.CheckConditionsContext;
import org.eclipse.ltk.core.refactoring.participants.RenameParticipant;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.PlatformUI;
import org.jeton.assist.FileSpan;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.file.TextFile;
import org.jeton.ui.workbench.Editors;
import org.jspecify.annotations.Nullable;

/** Carries JDT's renaming of a class, a method or a field into the nets. */
public final class NetRenamer extends RenameParticipant {
    private @Nullable IJavaElement element;
    private final List<Change> changes = new ArrayList<>();

    /** Replaces a net's text, which its editor then loads. */
    private static final class NetChange extends Change {
        private final Path file;
        private final String before;
        private final String after;

        NetChange(Path file, String before, String after) {
            this.file = file;
            this.before = before;
            this.after = after;
        }

        @Override
        public String getName() {
            return String.valueOf(file.getFileName());
        }

        @Override
        public void initializeValidationData(IProgressMonitor monitor) {}

        @Override
        public RefactoringStatus isValid(IProgressMonitor monitor) throws CoreException {
            return read().text().equals(before)
                    ? new RefactoringStatus()
                    : RefactoringStatus.createFatalErrorStatus(getName() + " has changed meanwhile.");
        }

        @Override
        public Change perform(IProgressMonitor monitor) throws CoreException {
            try {
                read().with(after).write(file);
            } catch (IOException e) {
                throw new CoreException(Status.error("Cannot write " + file + ": " + FileException.reason(e)));
            }
            return new NetChange(file, /* before= */ after, /* after= */ before);
        }

        @Override
        public Object getModifiedElement() {
            return file;
        }

        private TextFile read() throws CoreException {
            try {
                return TextFile.read(file);
            } catch (IOException e) {
                throw new CoreException(Status.error("Cannot read " + file + ": " + FileException.reason(e)));
            }
        }
    }

    @Override
    protected boolean initialize(Object renamed) {
        element = (IJavaElement) renamed;
        return getArguments().getUpdateReferences();
    }

    @Override
    public String getName() {
        return "Rename in nets";
    }

    @Override
    public RefactoringStatus checkConditions(IProgressMonitor monitor, CheckConditionsContext context) {
        var status = new RefactoringStatus();
        changes.clear();
        try {
            if (!PlatformUI.getWorkbench().getDisplay().syncCall(NetRenamer::saveNets)) {
                return RefactoringStatus.createFatalErrorStatus("Save the nets first.");
            }
            var name = getArguments().getNewName();
            NetMentions.of(Objects.requireNonNull(element), monitor).stream()
                    .collect(Collectors.groupingBy(FileSpan::file))
                    .forEach((file, spans) -> {
                        var text = spans.getFirst().text();
                        var edits = spans.stream()
                                .map(at -> new TextEdit(at.span(), name))
                                .toList();
                        changes.add(new NetChange(file, text, TextEdit.apply(text, TextEdit.inSequence(edits))));
                    });
        } catch (CoreException e) {
            status.addError(e.getMessage());
        }
        return status;
    }

    @Override
    public @Nullable Change createChange(IProgressMonitor monitor) {
        return changes.isEmpty() ? null : new CompositeChange(getName(), changes.toArray(Change[]::new));
    }

    private static boolean saveNets() {
        var unsaved = Editors.all(IEditorPart.class).stream()
                .filter(editor ->
                        editor.isDirty() && editor.getEditorSite().getId().equals(Editors.NET))
                .toList();
        unsaved.forEach(editor -> editor.doSave(new NullProgressMonitor()));
        return unsaved.stream().noneMatch(IEditorPart::isDirty);
    }
}
