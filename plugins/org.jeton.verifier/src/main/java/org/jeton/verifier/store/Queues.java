package org.jeton.verifier.store;

/**
 * Immutable queues of positive numbers, each known by a number of its own that equal queues share. They are Braun trees,
 * whose shape depends on the length alone, so a change at either end makes only logarithmically many new nodes. Any
 * thread may call.
 */
public final class Queues {
    public static final int EMPTY = 0;

    /** A node is its first element and its branches, and notes its length. */
    private final PairTable nodes = PairTable.rootedAtZero(true);

    /** The branches are the elements at odd positions, and the later ones at even positions. */
    private final PairTable branches = PairTable.rootedAtZero(false);

    public int size(int queue) {
        return (int) nodes.note(queue);
    }

    public int head(int queue) {
        return PairTable.first(nodes.get(queue));
    }

    public int tail(int queue) {
        long below = below(queue);
        int odd = PairTable.first(below);
        return odd == EMPTY ? EMPTY : node(head(odd), PairTable.second(below), tail(odd));
    }

    public int append(int queue, int element) {
        if (queue == EMPTY) {
            return node(element, EMPTY, EMPTY);
        }
        long below = below(queue);
        int odd = PairTable.first(below);
        int even = PairTable.second(below);
        return size(queue) % 2 == 1
                ? node(head(queue), append(odd, element), even)
                : node(head(queue), odd, append(even, element));
    }

    public int concatenate(int front, int back) {
        if (front == EMPTY) {
            return back;
        }
        int queue = front;
        for (int element : elements(back)) {
            queue = append(queue, element);
        }
        return queue;
    }

    public int of(int[] elements) {
        return of(elements, 0, 1);
    }

    private int of(int[] elements, long start, long stride) {
        return start >= elements.length
                ? EMPTY
                : node(
                        elements[(int) start],
                        of(elements, start + stride, 2 * stride),
                        of(elements, start + 2 * stride, 2 * stride));
    }

    public int[] elements(int queue) {
        return front(queue, Integer.MAX_VALUE);
    }

    /** At most so many of the first elements. */
    public int[] front(int queue, int count) {
        int[] elements = new int[Math.min(count, size(queue))];
        fill(elements, queue, 0, 1);
        return elements;
    }

    private void fill(int[] elements, int queue, long start, long stride) {
        if (start < elements.length) {
            long below = below(queue);
            elements[(int) start] = head(queue);
            fill(elements, PairTable.first(below), start + stride, 2 * stride);
            fill(elements, PairTable.second(below), start + 2 * stride, 2 * stride);
        }
    }

    private long below(int queue) {
        return branches.get(PairTable.second(nodes.get(queue)));
    }

    private int node(int head, int odd, int even) {
        return nodes.number(head, branches.number(odd, even, 0), 1L + size(odd) + size(even));
    }
}
