package org.jeton.verifier.hazard;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jeton.verifier.token.ContentHashes;
import org.jeton.verifier.token.Parts;
import org.jeton.verifier.token.Thawer;
import org.jspecify.annotations.Nullable;

/**
 * Repeats a run while hash tables give their elements in other orders, if a real run's order may differ from the search's: in a
 * token, whose history a copy lacks; in {@code Set.of} and {@code Map.of}, where each JVM has its own; and with keys that are
 * hashed by identity. One thread may use it.
 */
final class OrderProbe implements TableIteration.Reordering {
    private static final int ROTATIONS = 7;
    private static final int SHUFFLES = 4;

    private static final ClassValue<Boolean> HASHES_BY_IDENTITY = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            try {
                Class<?> owner = type.getMethod("hashCode").getDeclaringClass();
                return owner == Object.class || owner == Enum.class;
            } catch (NoSuchMethodException e) {
                throw new IllegalStateException(e);
            }
        }
    };

    private final Predicate<Object> isStatic;
    private final Set<Object> inTokens = Parts.identitySet();
    private int variant;
    private int largest;
    private @Nullable Throwable site;

    /** The folder holds a file for a moment. */
    OrderProbe(Predicate<Object> isStatic, Path folder) throws IOException {
        this.isStatic = isStatic;
        TableIteration.install(folder);
    }

    /** The stack of the first iteration that was reordered in the last run. */
    @Nullable
    Throwable site() {
        return site;
    }

    boolean differs(KeptRun run) {
        List<Long> reversed = behaviour(run, 0);
        if (largest < 2) {
            return false;
        }
        int variants = largest == 2 ? 1 : Math.min(largest, ROTATIONS + 1) + SHUFFLES;
        List<Long> usual = run.repeat(Trial.probe((_, image) -> Thawer.copyOf(image), isStatic)).behaviour;
        boolean differs = !reversed.equals(usual);
        for (int next = 1; next < variants && !differs; next++) {
            differs = !behaviour(run, next).equals(usual);
        }
        return differs;
    }

    private List<Long> behaviour(KeptRun run, int chosen) {
        return reordering(chosen, () -> run.repeat(Trial.probe((_, image) -> copy(image), isStatic)).behaviour);
    }

    /** Variant 0 reverses. */
    <T> T reordering(int chosen, Supplier<T> work) {
        variant = chosen;
        largest = 0;
        site = null;
        inTokens.clear();
        return TableIteration.with(this, work);
    }

    private Object copy(Object image) {
        Object token = Thawer.copyOf(image);
        Parts.reach(token, isStatic).stream()
                .filter(ContentHashes::isHashTable)
                .forEach(table -> inTokens.add(TableIteration.tableOf(table)));
        return token;
    }

    @Override
    public boolean appliesTo(Object table) {
        return inTokens.contains(table)
                || table instanceof IdentityHashMap
                || !Parts.isMutable(table)
                || (table instanceof Map<?, ?> map && map.keySet().stream().anyMatch(OrderProbe::hashesByIdentity));
    }

    private static boolean hashesByIdentity(@Nullable Object key) {
        return key != null
                && (HASHES_BY_IDENTITY.get(key.getClass())
                        || ((key instanceof Record || key instanceof java.util.Collection)
                                && Parts.objectsOf(key).stream().anyMatch(OrderProbe::hashesByIdentity)));
    }

    @Override
    public void reorder(List<?> elements) {
        largest = Math.max(largest, elements.size());
        if (site == null) {
            site = new Throwable();
        }
        if (variant == 0) {
            Collections.reverse(elements);
        } else if (variant < Math.min(elements.size(), ROTATIONS + 1)) {
            Collections.rotate(elements, variant);
        } else {
            Collections.shuffle(elements, new Random(variant * 0x9E3779B97F4A7C15L));
        }
    }
}
