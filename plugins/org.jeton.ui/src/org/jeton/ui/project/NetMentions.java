package org.jeton.ui.project;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IMember;
import org.jeton.assist.Assistant;
import org.jeton.assist.FileSpan;
import org.jeton.generator.NetFile;
import org.jeton.language.text.JavaWords;
import org.jeton.runtime.file.FileException;

/** Finds where a project's saved nets name an element of its Java. */
final class NetMentions {
    private NetMentions() {}

    static List<FileSpan> of(IJavaElement element, IProgressMonitor monitor) throws CoreException {
        if (!(element instanceof IMember member) || member.getCompilationUnit() == null) {
            return List.of();
        }
        var java = Projects.pathOf(member.getCompilationUnit().getPrimary().getResource());
        var found = new LinkedHashSet<FileSpan>();
        for (var net : Projects.netsIn(element.getJavaProject().getProject())) {
            if (monitor.isCanceled()) {
                throw new OperationCanceledException();
            }
            try {
                var file = NetFile.read(net);
                var words = JavaWords.all(file.text());
                if (words.contains(element.getElementName()) || words.contains("use")) {
                    found.addAll(new Assistant(file)
                            .mentionsOf(java, member.getNameRange().getOffset()));
                }
            } catch (IOException | FileException e) {
                throw new CoreException(Status.error("Cannot read " + net + ": " + e.getMessage()));
            }
        }
        return List.copyOf(found);
    }
}
