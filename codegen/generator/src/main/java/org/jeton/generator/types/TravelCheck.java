package org.jeton.generator.types;

import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** Finds what keeps a type's values from being sent. */
public final class TravelCheck {
    private TravelCheck() {}

    /** Why tokens of this type visibly cannot travel, if they cannot. */
    public static Optional<String> obstacle(TypeMirror type, TypeFacts facts) {
        return search(type, "", facts, new HashSet<>(), 0);
    }

    private static Optional<String> search(
            TypeMirror type, String where, TypeFacts facts, Set<String> seen, int depth) {
        if (depth > TypeFacts.DEEPEST || !seen.add(type.toString())) {
            return Optional.empty();
        }
        WireForm wire = WireForm.of(type, facts);
        if (wire instanceof WireForm.Unable) {
            return Optional.of(simpleName(type) + where + " is not a record, an enum or Serializable");
        }
        for (Map.Entry<String, TypeMirror> part : wire.parts().entrySet()) {
            boolean named = wire instanceof WireForm.Components || wire instanceof WireForm.Open;
            String inside = named ? ", in " + simpleName(type) + "." + part.getKey() + "," : where;
            Optional<String> obstacle = search(part.getValue(), inside, facts, seen, depth + 1);
            if (obstacle.isPresent()) {
                return obstacle;
            }
        }
        return Optional.empty();
    }

    private static String simpleName(TypeMirror type) {
        return ((DeclaredType) type).asElement().getSimpleName().toString();
    }
}
