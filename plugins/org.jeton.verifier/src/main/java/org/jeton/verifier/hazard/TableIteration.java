package org.jeton.verifier.hazard;

import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jeton.runtime.snapshot.JdkAccess;
import org.jeton.sandbox.Callers;
import org.jeton.sandbox.jdk.Interception;
import org.jeton.verifier.token.Parts;
import org.jspecify.annotations.Nullable;

/** Has the JDK's hash tables give their elements in another order, on one thread and for a while. */
final class TableIteration {
    /** Chooses the orders. */
    interface Reordering {
        /** Whether to reorder a map, or a set that has no map inside. */
        boolean appliesTo(Object table);

        void reorder(List<?> elements);
    }

    private static final Set<String> METHODS = Set.of("iterator", "spliterator", "forEach", "toArray");

    private static final List<String> CLASSES = List.of(
            "HashSet",
            "HashMap",
            "HashMap$KeySet",
            "HashMap$Values",
            "HashMap$EntrySet",
            "IdentityHashMap",
            "IdentityHashMap$KeySet",
            "IdentityHashMap$Values",
            "IdentityHashMap$EntrySet",
            "concurrent.ConcurrentHashMap",
            "concurrent.ConcurrentHashMap$KeySetView",
            "concurrent.ConcurrentHashMap$ValuesView",
            "concurrent.ConcurrentHashMap$EntrySetView",
            "ImmutableCollections$Set12",
            "ImmutableCollections$SetN",
            "ImmutableCollections$MapN$1");

    private static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    private static final ThreadLocal<@Nullable Reordering> CURRENT = new ThreadLocal<>();

    /** The field that leads from a set or a view to its map. */
    private static final ClassValue<Optional<MethodHandle>> MAP_GETTERS = new ClassValue<>() {
        @Override
        protected Optional<MethodHandle> computeValue(Class<?> type) {
            return Stream.<Class<?>>iterate(type, level -> level != null, Class::getSuperclass)
                    .filter(level -> level.getModule().isNamed())
                    .flatMap(level -> Stream.of(level.getDeclaredFields()))
                    .filter(field -> Map.class.isAssignableFrom(field.getType()))
                    .findFirst()
                    .map(Parts::getter);
        }
    };

    private static boolean installed;

    private TableIteration() {}

    static synchronized void install(Path folder) throws IOException {
        if (!installed) {
            Interception interception = new Interception();
            CLASSES.forEach(name ->
                    interception.addDeclared(JdkAccess.type("java.util." + name), METHODS, TableIteration::intercept));
            // An interceptor must find its own class initialised.
            CURRENT.remove();
            interception.install(folder);
            installed = true;
        }
    }

    static <T> T with(Reordering reordering, Supplier<T> work) {
        CURRENT.set(reordering);
        try {
            return work.get();
        } finally {
            CURRENT.remove();
        }
    }

    /** The map behind a set or a view; else the object itself. */
    static Object tableOf(Object collection) {
        return MAP_GETTERS
                .get(collection.getClass())
                .map(getter -> Parts.get(getter, collection))
                .orElse(collection);
    }

    @SuppressWarnings("unchecked") // The JDK's method would have given the action these very elements.
    private static @Nullable Object intercept(Object receiver, String method, Object[] arguments) {
        Reordering reordering = CURRENT.get();
        if (reordering == null || (receiver instanceof Map && arguments.length != 1)) {
            return arguments;
        }
        Collection<?> all = receiver instanceof Map<?, ?> map ? map.entrySet() : (Collection<?>) receiver;
        Object table = tableOf(receiver);
        if (all.size() < 2 || table instanceof LinkedHashMap || !reordering.appliesTo(table) || !orderCounts()) {
            return arguments;
        }
        List<Object> elements = new ArrayList<>(all);
        reordering.reorder(elements);
        return switch (method) {
            case "iterator" -> new Removing(elements.iterator(), all);
            case "spliterator" -> elements.spliterator();
            case "toArray" -> arguments.length == 0 ? elements.toArray() : elements.toArray((Object[]) arguments[0]);
            default ->
                Interception.resuming(() -> {
                    for (Object element : elements) {
                        if (receiver instanceof Map && element instanceof Map.Entry<?, ?> entry) {
                            ((BiConsumer<Object, Object>) arguments[0]).accept(entry.getKey(), entry.getValue());
                        } else {
                            ((Consumer<Object>) arguments[0]).accept(element);
                        }
                    }
                    return null;
                });
        };
    }

    /** It does not where Jeton only copies or compares a table. */
    private static boolean orderCounts() {
        return WALKER.walk(frames -> frames.map(StackWalker.StackFrame::getDeclaringClass)
                .dropWhile(type -> !type.getModule().isNamed())
                .filter(type -> !type.getModule().isNamed())
                .findFirst()
                .filter(caller ->
                        Callers.isOfNet(caller) || !caller.getPackageName().matches(".*\\.(codec|verifier.*)"))
                .isPresent());
    }

    private static final class Removing implements Iterator<Object> {
        private final Iterator<Object> elements;
        private final Collection<?> original;
        private @Nullable Object last;

        Removing(Iterator<Object> elements, Collection<?> original) {
            this.elements = elements;
            this.original = original;
        }

        @Override
        public boolean hasNext() {
            return elements.hasNext();
        }

        @Override
        public Object next() {
            Object next = elements.next();
            last = next;
            return next;
        }

        @Override
        public void remove() {
            Interception.bypassing(() -> original.remove(last));
        }
    }
}
