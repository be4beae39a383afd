package org.jeton.assist;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.ToIntFunction;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.edit.Renaming;
import org.jeton.generator.NetFile;
import org.jeton.runtime.file.FileException;

/**
 * Renames anything that a net declares, in the language and in its Java.
 *
 * @param mention finds an offset at which it is named
 */
public record RenameSymbol(Path file, ToIntFunction<EditableNet> mention, String name) implements Renaming {
    @Override
    public int offsetIn(EditableNet source) {
        return mention.applyAsInt(source);
    }

    @Override
    public Plan plan(EditableNet source) {
        try {
            return Plan.of(new Assistant(new NetFile(file, source.text())).rename(mention.applyAsInt(source), name));
        } catch (IOException | FileException e) {
            throw new Refusal("The net's files cannot be read: " + e.getMessage());
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new Refusal("The renaming was called off.");
        }
    }
}
