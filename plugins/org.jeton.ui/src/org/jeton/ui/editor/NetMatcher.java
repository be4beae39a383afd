package org.jeton.ui.editor;

import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorMatchingStrategy;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IFileEditorInput;
import org.jeton.ui.project.Projects;
import org.jeton.ui.workbench.Editors;

/** Finds a net's editor, whether Jeton or Eclipse asks for its file. */
public final class NetMatcher implements IEditorMatchingStrategy {
    static IEditorInput own(IEditorInput input) {
        return input instanceof IFileEditorInput theirs ? Editors.inputFor(Projects.pathOf(theirs.getFile())) : input;
    }

    @Override
    public boolean matches(IEditorReference editor, IEditorInput input) {
        var open = editor.getEditor(false);
        return open != null && open.getEditorInput().equals(own(input));
    }
}
