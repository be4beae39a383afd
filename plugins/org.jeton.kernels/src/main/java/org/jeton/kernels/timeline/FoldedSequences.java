package org.jeton.kernels.timeline;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jeton.kernels.report.FoldedNode;

/** Measures and compares a launch's folded sequences, in steps of straight code, without unfolding them. */
final class FoldedSequences {
    private final List<FoldedNode> nodes;
    private final long[] lengths;

    FoldedSequences(List<FoldedNode> nodes) {
        this.nodes = nodes;
        lengths = new long[nodes.size()];
        for (int i = 0; i < lengths.length; i++) {
            FoldedNode node = nodes.get(i);
            lengths[i] = node.isStraight()
                    ? 1
                    : node.parts().stream()
                            .mapToLong(part -> lengths[part.node()] * part.count())
                            .sum();
        }
    }

    FoldedNode node(int number) {
        return nodes.get(number);
    }

    long length(int node) {
        return lengths[node];
    }

    /** How many steps two sequences have in common from their start. */
    long commonStart(int one, int other) {
        Deque<FoldedNode.Part> left = new ArrayDeque<>(List.of(new FoldedNode.Part(one, 1)));
        Deque<FoldedNode.Part> right = new ArrayDeque<>(List.of(new FoldedNode.Part(other, 1)));
        long common = 0;
        while (!left.isEmpty() && !right.isEmpty()) {
            int a = left.getFirst().node();
            int b = right.getFirst().node();
            if (a == b) {
                int times = Math.min(left.getFirst().count(), right.getFirst().count());
                common += lengths[a] * times;
                skip(left, times);
                skip(right, times);
            } else if (node(a).isStraight() && node(b).isStraight()) {
                break;
            } else {
                Deque<FoldedNode.Part> longer =
                        node(b).isStraight() || (!node(a).isStraight() && lengths[a] >= lengths[b]) ? left : right;
                List<FoldedNode.Part> parts = node(longer.getFirst().node()).parts();
                skip(longer, 1);
                parts.reversed().forEach(longer::addFirst);
            }
        }
        return common;
    }

    /** The straight code at a step of a sequence. */
    FoldedNode at(int sequence, long step) {
        long rest = step;
        for (FoldedNode.Part part : node(sequence).parts()) {
            if (rest < lengths[part.node()] * part.count()) {
                return at(part.node(), rest % lengths[part.node()]);
            }
            rest -= lengths[part.node()] * part.count();
        }
        return node(sequence);
    }

    private static void skip(Deque<FoldedNode.Part> parts, int times) {
        FoldedNode.Part first = parts.removeFirst();
        if (first.count() > times) {
            parts.addFirst(new FoldedNode.Part(first.node(), first.count() - times));
        }
    }
}
