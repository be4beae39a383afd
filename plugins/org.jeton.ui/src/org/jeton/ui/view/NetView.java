package org.jeton.ui.view;

import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.part.ViewPart;
import org.jeton.ui.sequence.SequenceEditor;
import org.jeton.ui.stepping.ShowsNet;
import org.jspecify.annotations.Nullable;

/** A view of the front editor's net. While a sequence is edited, that is the net in front before it. */
abstract class NetView extends ViewPart implements IPartListener2 {
    private final Runnable listener = this::refresh;
    private @Nullable ShowsNet editor;

    /** Makes the widgets. */
    protected abstract void create(Composite parent);

    /** Shows the newest state of {@link #editor}. */
    protected abstract void refresh();

    protected final Optional<ShowsNet> editor() {
        return Optional.ofNullable(editor);
    }

    @Override
    public final void createPartControl(Composite parent) {
        create(parent);
        getSite().getPage().addPartListener(this);
        follow(getSite().getPage().getActiveEditor());
        refresh();
    }

    @Override
    public final void partBroughtToTop(IWorkbenchPartReference part) {
        partActivated(part);
    }

    @Override
    public final void partActivated(IWorkbenchPartReference part) {
        if (part.getPart(false) instanceof IEditorPart front
                && !front.equals(editor)
                && !(front instanceof SequenceEditor)) {
            follow(front);
            refresh();
        }
    }

    @Override
    public final void partClosed(IWorkbenchPartReference part) {
        if (editor != null && editor.equals(part.getPart(false))) {
            follow(null);
            refresh();
        }
    }

    @Override
    public void dispose() {
        getSite().getPage().removePartListener(this);
        follow(null);
        super.dispose();
    }

    private void follow(@Nullable IEditorPart front) {
        editor().ifPresent(old -> old.document().removeListener(listener));
        editor = front instanceof ShowsNet net ? net : null;
        editor().ifPresent(next -> next.document().addListener(listener));
    }
}
