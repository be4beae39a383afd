package org.jeton.resolver;

import java.util.List;
import java.util.Set;
import org.jeton.language.model.Text;
import org.jeton.runtime.state.UsedFile;

/**
 * One of a net's files, as far as its Java needs it.
 *
 * @param name as a {@link UsedFile} has it
 * @param base the offset of its first character
 * @param imports each without its keyword and its semicolon
 * @param uses the indexes of the files whose types it knows
 */
public record ResolvedFile(
        int index,
        String name,
        int base,
        String text,
        List<Text> imports,
        List<JavaBlock> javaBlocks,
        List<Integer> uses,
        Set<Feature> features) {
    /** What it or its modules may have, for which Java knows more types. */
    public enum Feature {
        PREVIEWS,
        DEVICES,
        GROUPS
    }
}
