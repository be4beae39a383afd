package org.jeton.ui.workbench;

import java.nio.file.Files;
import java.nio.file.Path;

/** The file of a net, a trace or a sequence, anywhere on the disk. It need not exist yet. */
public record FileInput(Path file) implements JetonInput {
    @Override
    public boolean exists() {
        return Files.exists(file);
    }

    @Override
    public String getName() {
        return String.valueOf(file.getFileName());
    }

    @Override
    public String getToolTipText() {
        return file.toString();
    }
}
