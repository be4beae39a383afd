package org.jeton.verifier.hazard;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jeton.verifier.token.ContentHashes;
import org.jeton.verifier.token.Freezer;
import org.jeton.verifier.token.Thawer;
import org.jspecify.annotations.Nullable;

/** One run of some of the net's Java: it makes the copies of the tokens, and is told what becomes of them. */
public final class Trial {
    /** A live token. */
    record Copy(Slot slot, Object image, Object value) {}

    final List<Copy> loaded = new ArrayList<>();

    /** Those of the loaded that no code has been given. */
    final BitSet unseen = new BitSet();

    /** Those of the others that stay in their places. */
    final List<Copy> left = new ArrayList<>();

    final List<Copy> emitted = new ArrayList<>();

    /** What the run has done, in numbers that do not tell which objects are one. Only a probe has it. */
    final List<Long> behaviour = new ArrayList<>();

    /** A taken token that the matching has changed. */
    @Nullable
    Copy changedByMatching;

    private final @Nullable Freezer freezer;
    private final BiFunction<Slot, Object, Object> thaw;
    private final @Nullable Predicate<Object> isStatic;

    private Trial(
            @Nullable Freezer freezer, BiFunction<Slot, Object, Object> thaw, @Nullable Predicate<Object> isStatic) {
        this.freezer = freezer;
        this.thaw = thaw;
        this.isStatic = isStatic;
    }

    /** A run that only its result is wanted of. */
    public static Trial repetition() {
        return new Trial(null, (_, image) -> Thawer.copyOf(image), null);
    }

    static Trial first(Freezer freezer) {
        return new Trial(freezer, (_, image) -> Thawer.copyOf(image), null);
    }

    static Trial with(BiFunction<Slot, Object, Object> thaw) {
        return new Trial(null, thaw, null);
    }

    static Trial probe(BiFunction<Slot, Object, Object> thaw, Predicate<Object> isStatic) {
        return new Trial(null, thaw, isStatic);
    }

    /** Gives the copy that the code is to get. */
    public Object load(int place, int token, Object image) {
        Slot slot = new Slot(place, token);
        Object value = thaw.apply(slot, image);
        loaded.add(new Copy(slot, image, value));
        return value;
    }

    /** How many tokens have been loaded so far. */
    public int loads() {
        return loaded.size();
    }

    /**
     * Of the tokens loaded from one count on, those at some positions are still in their place.
     *
     * @param examined whether the net's Java has seen the others, to decide that it takes them
     */
    public void matched(int from, int count, int[] positions, boolean examined) {
        boolean[] stays = new boolean[count];
        for (int position : positions) {
            stays[position] = true;
            left.add(loaded.get(from + position));
            note(position);
        }
        note(-1);
        for (int i = 0; examined && i < count; i++) {
            if (!stays[i] && isChanged(loaded.get(from + i))) {
                changedByMatching = loaded.get(from + i);
            }
        }
    }

    /** The tokens loaded from one count on have only been counted, and stay in their place. */
    public void passedOver(int from, int count) {
        unseen.set(from, from + count);
    }

    /** Only a first run can tell. A serial form need not survive its first copying to the byte. */
    boolean isChanged(Copy copy) {
        if (freezer == null || Freezer.isConstant(copy.image)) {
            return false;
        }
        Object now = freezer.freeze(copy.value);
        return !now.equals(copy.image) && !now.equals(freezer.freeze(Thawer.copyOf(copy.image)));
    }

    public void emit(int place, int token, Object image, Object value) {
        emitted.add(new Copy(new Slot(place, token), image, value));
        note(place);
        show(value);
    }

    /** A value that the run has made. */
    public void show(Object value) {
        if (isStatic != null) {
            behaviour.add(new ContentHashes(value, isStatic, true).whole());
        }
    }

    /** A choice that the run has made. */
    public void note(long choice) {
        if (isStatic != null) {
            behaviour.add(choice);
        }
    }
}
