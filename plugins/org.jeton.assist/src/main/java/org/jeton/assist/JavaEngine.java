package org.jeton.assist;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jeton.language.model.Span;

/** Completes Java in a net's generated class, in the place of the JDK's compiler. */
public interface JavaEngine {
    /** Leaves every question to the JDK's compiler. */
    JavaEngine NONE = _ -> Optional.empty();

    /**
     * A cursor in a generated class.
     *
     * @param typed where the net has the part of a word that is before the cursor
     * @param others the text of the net's other Java files, by their names
     * @param names the names of the generated class that the net's Java may use; the others are the generator's
     */
    record Site(
            String className,
            String source,
            int cursor,
            Span typed,
            Map<String, String> others,
            List<Path> classPath,
            Set<String> names) {}

    /** What matches the typed word, the likeliest first; nothing if the engine cannot tell now. */
    Optional<List<Proposal>> complete(Site site);
}
