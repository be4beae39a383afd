package org.jeton.ui.workbench;

import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IPersistableElement;
import org.jeton.ui.Look;
import org.jspecify.annotations.Nullable;

/** The file of a net, a trace or a sequence, anywhere on the disk. It need not exist yet. */
public record FileInput(Path file) implements IEditorInput {
    @Override
    public boolean exists() {
        return Files.exists(file);
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
        return Look.icon("net");
    }

    @Override
    public String getName() {
        return String.valueOf(file.getFileName());
    }

    @Override
    public @Nullable IPersistableElement getPersistable() {
        return null;
    }

    @Override
    public String getToolTipText() {
        return file.toString();
    }

    @Override
    public <T> @Nullable T getAdapter(Class<T> type) {
        return null;
    }
}
