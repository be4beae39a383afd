package org.jeton.verifier.pnml;

import java.nio.file.Path;
import java.util.List;
import org.jeton.runtime.file.FileException;
import org.jspecify.annotations.Nullable;

/**
 * A PNML file as a net.
 *
 * @param text the net in the net language
 * @param warnings a line for each thing that was left out
 */
public record Pnml(String text, List<String> warnings) {
    private static final int MOST_CHARACTERS = 4_000_000;

    /**
     * Reads a file.
     *
     * @param net the id of one of its nets; null for the first
     * @throws FileException if it holds no place/transition net or symmetric net
     */
    public static Pnml read(Path file, @Nullable String net) {
        PnmlReader reader = new PnmlReader(file);
        String text = ImportSeal.sealed(NetWriter.write(reader.read(XmlFile.read(file), net)));
        if (text.length() > MOST_CHARACTERS) {
            throw new FileException(file + ": error: its net would have more than " + MOST_CHARACTERS
                    + " characters, which is the limit");
        }
        return new Pnml(text, List.copyOf(reader.warnings));
    }
}
