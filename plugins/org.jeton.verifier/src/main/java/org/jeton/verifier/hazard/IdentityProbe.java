package org.jeton.verifier.hazard;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jeton.verifier.token.ContentHashes;
import org.jeton.verifier.token.Freezer;
import org.jeton.verifier.token.Parts;
import org.jeton.verifier.token.Thawer;
import org.jspecify.annotations.Nullable;

/**
 * A state does not say which equal objects are one, except within a token. So this repeats a run twice: with all that may be
 * one object made one, and with all apart. One thread may use it.
 */
final class IdentityProbe {
    /**
     * What may be one with others among a token's parts.
     *
     * @param keys for each part, what those others have too; null if there can be none
     * @param distinct the keys, once for each object
     */
    private record Candidates(List<@Nullable Object> keys, List<Object> distinct) {}

    private final SharedObjects shared;
    private final Predicate<Object> isStatic;
    private final boolean ofValues;
    private final Map<Slot, Candidates> candidates = new HashMap<>();

    /** {@code ofValues} is whether code can also tell equal strings, boxes and records apart, by {@code ==}. */
    IdentityProbe(SharedObjects shared, Predicate<Object> isStatic, boolean ofValues) {
        this.shared = shared;
        this.isStatic = isStatic;
        this.ofValues = ofValues;
    }

    boolean differs(KeptRun run) {
        if (!ofValues && !hasTwins(run)) {
            return false;
        }
        Map<Object, Object> firsts = new HashMap<>();
        Trial merged = run.repeat(Trial.probe((slot, image) -> merged(slot, image, firsts), isStatic));
        Trial apart = run.repeat(Trial.probe((_, image) -> Thawer.copyApart(image), isStatic));
        return !merged.behaviour.equals(apart.behaviour);
    }

    private boolean hasTwins(KeptRun run) {
        Set<Object> keys = new HashSet<>();
        return run.inputs().stream()
                .filter(slot -> !shared.marksOf(slot).isEmpty())
                .flatMap(slot -> candidatesOf(slot, shared.imageOf(slot)).distinct.stream())
                .anyMatch(key -> !keys.add(key));
    }

    private Object merged(Slot slot, Object image, Map<Object, Object> firsts) {
        List<@Nullable Object> keys = candidatesOf(slot, image).keys;
        return Thawer.copyOf(image, (index, part) -> {
            Object key = keys.get(index);
            return key == null || part == null
                    ? part
                    : part instanceof String text ? text.intern() : firsts.computeIfAbsent(key, _ -> part);
        });
    }

    private Candidates candidatesOf(Slot slot, Object image) {
        return candidates.computeIfAbsent(slot, _ -> {
            List<@Nullable Object> parts = new ArrayList<>();
            Object token = Thawer.copyOf(image, (_, part) -> {
                parts.add(part);
                return part;
            });
            ContentHashes hashes = new ContentHashes(token, isStatic, false);
            Candidates found = new Candidates(new ArrayList<>(), new ArrayList<>());
            Set<Object> seen = Parts.identitySet();
            for (Object part : parts) {
                Object key = part == null || isStatic.test(part) ? null : keyOf(slot, part, hashes);
                found.keys.add(key);
                if (key != null && seen.add(part)) {
                    found.distinct.add(key);
                }
            }
            return found;
        });
    }

    private @Nullable Object keyOf(Slot slot, Object part, ContentHashes hashes) {
        if (Parts.isLeaf(part)) {
            return ofValues && Freezer.isPlain(part.getClass()) ? List.of(part) : null;
        }
        boolean mayBeOne = shared.marksOf(slot).contains(hashes.of(part))
                || (ofValues && Parts.reach(part, isStatic).stream().noneMatch(Parts::isMutable));
        return mayBeOne ? List.of(part.getClass(), new ContentHashes(part, isStatic, true).whole()) : null;
    }
}
