package org.jeton.verifier.hazard;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jeton.verifier.token.ContentHashes;
import org.jeton.verifier.token.Freezer;
import org.jeton.verifier.token.Parts;
import org.jeton.verifier.token.Thawing;
import org.jspecify.annotations.Nullable;

/**
 * A state does not say which equal objects are one, except within a token. So this repeats a run twice: with all that may be
 * one object made one, and with all apart.
 *
 * @param ofValues whether code can also tell equal strings, boxes and records apart, by {@code ==}
 */
record IdentityProbe(SharedObjects shared, Predicate<Object> isStatic, boolean ofValues) {
    boolean differs(KeptRun run) {
        if (!ofValues
                && run.inputs().stream().allMatch(slot -> shared.marksOf(slot).isEmpty())) {
            return false;
        }
        Map<Long, Object> representatives = new HashMap<>();
        Trial merged = run.repeat(Trial.probe((slot, image) -> merged(slot, image, representatives), isStatic));
        Trial apart = run.repeat(Trial.probe((_, image) -> Thawing.copyApart(image), isStatic));
        return !merged.story.equals(apart.story);
    }

    private Object merged(Slot slot, Object image, Map<Long, Object> representatives) {
        List<@Nullable Object> parts = new ArrayList<>();
        ContentHashes hashes = new ContentHashes(Thawing.copyOf(image, parts, _ -> null), isStatic, false);
        return Thawing.copyOf(image, new ArrayList<>(), index -> {
            Object part = parts.get(index);
            if (part == null || isStatic.test(part)) {
                return null;
            }
            if (Parts.isLeaf(part)) {
                return ofValues ? representative(part, representatives) : null;
            }
            boolean mayBeOne = shared.marksOf(slot).contains(hashes.of(part))
                    || (ofValues && Parts.reach(part, isStatic).stream().noneMatch(Parts::isMutable));
            return mayBeOne
                    ? representatives.computeIfAbsent(new ContentHashes(part, isStatic, true).whole(), _ -> part)
                    : null;
        });
    }

    private Object representative(Object leaf, Map<Long, Object> representatives) {
        if (leaf instanceof String text) {
            return text.intern();
        }
        Object known = representatives.computeIfAbsent(new ContentHashes(leaf, isStatic, false).whole(), _ -> leaf);
        return Freezer.isPlain(leaf.getClass()) && Objects.equals(known, leaf) ? known : leaf;
    }
}
