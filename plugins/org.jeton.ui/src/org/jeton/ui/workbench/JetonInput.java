package org.jeton.ui.workbench;

import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IPersistableElement;
import org.jeton.ui.Look;
import org.jspecify.annotations.Nullable;

/** What an editor shows. The workbench does not open it again at the next start. */
sealed interface JetonInput extends IEditorInput permits FileInput, TransientInput {
    @Override
    default ImageDescriptor getImageDescriptor() {
        return Look.icon("net");
    }

    @Override
    default @Nullable IPersistableElement getPersistable() {
        return null;
    }

    @Override
    default <T> @Nullable T getAdapter(Class<T> type) {
        return null;
    }
}
