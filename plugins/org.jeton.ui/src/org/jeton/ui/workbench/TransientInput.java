package org.jeton.ui.workbench;

import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IPersistableElement;
import org.jeton.ui.Look;
import org.jspecify.annotations.Nullable;

/** What an editor shows that is no file, and is not opened again at the next start. Equal subjects share an editor. */
public record TransientInput(Object subject, String name, String tip) implements IEditorInput {
    @Override
    public boolean exists() {
        return false;
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
        return Look.icon("net");
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public @Nullable IPersistableElement getPersistable() {
        return null;
    }

    @Override
    public String getToolTipText() {
        return tip;
    }

    @Override
    public <T> @Nullable T getAdapter(Class<T> type) {
        return null;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TransientInput fleeting && subject.equals(fleeting.subject);
    }

    @Override
    public int hashCode() {
        return subject.hashCode();
    }
}
