package org.jeton.verifier.pnml;

import static org.jeton.verifier.pnml.NotSymmetricException.require;

import java.util.HashMap;
import java.util.Map;

/**
 * Finds a range for each {@code int} of a net. Numbers that are compared or passed on share one, which spans their literals.
 * A first reading of the net collects that, and a second one gets the final sorts.
 */
final class NumberRanges {
    /** Each number of a range is written out. */
    private static final int MOST_NUMBERS = 100_000;

    private final Map<String, String> parents = new HashMap<>();
    private final Map<String, Sort.Range> spans = new HashMap<>();
    private boolean isSettled;

    /** Ends the first reading. */
    void settle() {
        isSettled = true;
    }

    private String root(String name) {
        String root = name;
        while (parents.containsKey(root)) {
            root = parents.get(root);
        }
        if (!root.equals(name)) {
            parents.put(name, root);
        }
        return root;
    }

    /** The range of the numbers that go by a name. */
    Sort.Range of(String name) {
        return spans.getOrDefault(root(name), new Sort.Range(root(name), 0, 0));
    }

    /** Widens a range, and gives it. */
    Sort.Range including(String name, int from, int to) {
        String root = root(name);
        Sort.Range wider = spans.merge(
                root,
                new Sort.Range(root, from, to),
                (one, other) ->
                        new Sort.Range(root, Math.min(one.from(), other.from()), Math.max(one.to(), other.to())));
        require(wider.size() <= MOST_NUMBERS);
        return wider;
    }

    /** A range whose ends are neighbours must have no other numbers. */
    Sort.Range exactly(String name, int from, int to) {
        Sort.Range range = including(name, from, to);
        require(!isSettled || (range.from() == from && range.to() == to));
        return range;
    }

    /** Makes two ranges one, under the name of the first. */
    void join(Sort.Range one, Sort.Range other) {
        String kept = root(one.name());
        String dropped = root(other.name());
        if (!kept.equals(dropped)) {
            parents.put(dropped, kept);
            Sort.Range span = spans.remove(dropped);
            if (span != null) {
                including(kept, span.from(), span.to());
            }
        }
    }
}
