package org.jeton.runtime.place;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Steers one match of a transition with {@code any} lines to its n-th choice. A choice is the values of those lines' tokens
 * with which all lines succeed; they are counted from 0, in the order of the search.
 */
public final class TokenChoice {
    /** The most choices that a transition may have in one state. */
    public static final int MOST = 16_000;

    private final int wanted;
    private final Set<Object> seen = new HashSet<>();
    private final List<List<@Nullable Object>> found = new ArrayList<>();

    /** By line, the slot of the candidate that it has tried last. */
    private final Map<Integer, Integer> tried = new HashMap<>();

    /** By line, the tokens and sources of all that it has tried. */
    private final Map<Integer, Set<Object>> values = new HashMap<>();

    public TokenChoice(int wanted) {
        this.wanted = wanted;
    }

    /** Comes before a line's first candidate. */
    public void begin(int line) {
        tried.remove(line);
        values.remove(line);
    }

    /** Whether a line has tried a token like this one, which can then lead to no new choice. */
    public boolean repeats(int line, IndexedPlace<?> place, int slot) {
        return !values.computeIfAbsent(line, _ -> new HashSet<>())
                .add(DeepEquality.key(List.of(place.get(slot), place.source(slot))));
    }

    /** The same if later lines pick from its place, and so can tell like tokens apart unless they are neighbours. */
    public boolean repeatsItsNeighbour(int line, IndexedPlace<?> place, int slot) {
        Integer last = tried.put(line, slot);
        return last != null
                && place.next(last) == slot
                && place.source(last) == place.source(slot)
                && DeepEquality.equal(place.get(last), place.get(slot));
    }

    /** Whether the search must go on. It is given each line's name for its token and then the token, in turn. */
    public boolean passesOver(@Nullable Object... tokens) {
        if (!seen.add(DeepEquality.key(tokens))) {
            return true;
        }
        found.add(Arrays.asList(tokens));
        return found.size() <= wanted;
    }

    /** What {@link #passesOver} was given for each choice so far. */
    public List<List<@Nullable Object>> found() {
        return found;
    }
}
