package org.jeton.runtime.program;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jeton.runtime.link.ValueCodec;

/**
 * What a saved state of a program depends on. It is stored in the program's jar.
 *
 * @param staticFields those that a run has to save, each as {@code CLASS#FIELD}: the final ones, then those that nothing
 *     assigns, behind {@link #UNASSIGNED}, then the others
 * @param nodes each place with its type, and each transition, in declared order
 * @param types for each record and enum, what its packets' bytes stand for
 * @param code a hash of all its classes
 */
public record SavedShape(List<String> staticFields, List<String> nodes, Map<String, String> types, String code) {
    /** The path in the jar. */
    public static final String RESOURCE = "META-INF/jeton/saved-shape";

    /** Marks a static field that is not declared final, but keeps what its initialiser gave it. */
    public static final String UNASSIGNED = "unassigned ";

    public static SavedShape of(Program program) throws IOException {
        try (InputStream in = Objects.requireNonNull(program.loader().getResourceAsStream(RESOURCE), RESOURCE)) {
            return ValueCodec.read(in.readAllBytes(), SavedShape.class);
        }
    }

    /** Why a state of an earlier program does not fit this one; empty if it does. */
    public Optional<String> misfit(SavedShape earlier) {
        for (int i = 0; i < Math.max(nodes.size(), earlier.nodes.size()); i++) {
            String then = i < earlier.nodes.size() ? earlier.nodes.get(i) : "nothing";
            String now = i < nodes.size() ? nodes.get(i) : "nothing";
            if (!then.equals(now)) {
                return Optional.of("where it had " + then + ", it now has " + now);
            }
        }
        return earlier.types.entrySet().stream()
                .filter(type ->
                        !types.getOrDefault(type.getKey(), type.getValue()).equals(type.getValue()))
                .findFirst()
                .map(type -> type.getKey() + " was " + type.getValue() + ", and is now " + types.get(type.getKey()));
    }
}
