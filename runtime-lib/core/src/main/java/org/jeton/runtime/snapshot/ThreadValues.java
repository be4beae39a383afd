package org.jeton.runtime.snapshot;

import java.lang.ref.Reference;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads what other threads keep in a {@link ThreadLocal}, without changing their tables. */
final class ThreadValues {
    private ThreadValues() {}

    /** Refuses one with state, such as a seeded generator, which would start again in the threads of the next JVM. */
    static void requireOnlyTools(ThreadLocal<?> local) {
        Thread.getAllStackTraces().keySet().stream()
                .flatMap(thread -> Stream.ofNullable(FieldAccess.valueOf(thread, "threadLocals")))
                .flatMap(map -> Stream.of((Object[]) Objects.requireNonNull(FieldAccess.valueOf(map, "table"))))
                .filter(entry -> entry instanceof Reference<?> key && local.equals(key.get()))
                .flatMap(entry -> Stream.ofNullable(FieldAccess.valueOf(entry, "value")))
                .filter(value -> !ToolClasses.isTool(value))
                .findAny()
                .ifPresent(value -> {
                    throw new SnapshotException(
                            "a ThreadLocal with a " + value.getClass().getTypeName());
                });
    }
}
