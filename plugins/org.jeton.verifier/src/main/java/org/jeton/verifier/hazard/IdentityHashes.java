package org.jeton.verifier.hazard;

import java.lang.reflect.RecordComponent;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/** Refuses code that asks for a hash which is constant throughout a search, but differs from one JVM to the next. */
final class IdentityHashes {
    private static final String HASH_CODE = ".hashCode";

    private IdentityHashes() {}

    static void requireNone(NetClasses classes, ClassLoader loader, HazardWording wording) {
        classes.calls(method -> method.equals("java.lang.System.identityHashCode") || isOfEnum(method, loader)).stream()
                .filter(call -> !call.from().getMethodName().matches("hashCode|toString"))
                .findFirst()
                .ifPresent(call -> {
                    throw wording.at(
                            call.from(),
                            "this hash code comes from the identity of an object or an enum's constant, and differs from"
                                    + " run to run. Use an id or an ordinal.");
                });
    }

    private static boolean isOfEnum(String method, ClassLoader loader) {
        try {
            return method.endsWith(HASH_CODE)
                    && holdsEnum(
                            Class.forName(method.substring(0, method.length() - HASH_CODE.length()), false, loader),
                            new HashSet<>());
        } catch (ClassNotFoundException | LinkageError _) {
            return false;
        }
    }

    private static boolean holdsEnum(Class<?> type, Set<Class<?>> seen) {
        return Enum.class.isAssignableFrom(type)
                || (type.isRecord()
                        && seen.add(type)
                        && Stream.of(type.getRecordComponents())
                                .map(RecordComponent::getType)
                                .anyMatch(part -> holdsEnum(part, seen)));
    }
}
