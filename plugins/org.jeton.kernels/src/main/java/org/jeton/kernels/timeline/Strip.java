package org.jeton.kernels.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jeton.kernels.report.Counts;
import org.jeton.kernels.report.FoldedNode;

/** One class's folded sequence, flattened to what its row shows. */
final class Strip {
    static final int MOST_ITEMS = 300;

    /** Items with equal keys may share a column. */
    record Key(KernelTimeline.Kind kind, FoldedNode.Kind of, int site) {}

    record Item(Key key, KernelTimeline.Column column, String text, boolean parts, int finding) {}

    final List<Item> items = new ArrayList<>();
    boolean cut;

    private final FoldedSequences sequences;
    private final Map<Integer, Integer> findings;

    /**
     * Flattens a sequence.
     *
     * @param parting the step at which it leaves its relative, or -1
     * @param findings their indices, by site
     */
    Strip(FoldedSequences sequences, int root, long parting, Map<Integer, Integer> findings) {
        this.sequences = sequences;
        this.findings = findings;
        add(root, parting);
    }

    private void add(int number, long parting) {
        FoldedNode node = sequences.node(number);
        if (node.isStraight()) {
            addStraight(node, parting == 0);
            return;
        }
        long start = 0;
        for (int i = 0; i < node.parts().size() && !cut; i++) {
            FoldedNode.Part part = node.parts().get(i);
            FoldedNode inner = sequences.node(part.node());
            long length = sequences.length(part.node());
            boolean within = parting >= start && parting < start + length * part.count();
            // A loop's last lap is mostly just the test that ends it.
            boolean framed = (inner.kind() == FoldedNode.Kind.LAP || inner.kind() == FoldedNode.Kind.PATTERN)
                    && (part.count() > 1
                            || node.kind() == FoldedNode.Kind.PATTERN
                            || i < node.parts().size() - 1);
            if (framed) {
                addFrame(KernelTimeline.Kind.LOOP, inner, "×" + Counts.of(part.count()));
            }
            add(part.node(), within ? (parting - start) % length : -1);
            if (framed) {
                addFrame(KernelTimeline.Kind.LOOP_END, inner, "");
            }
            start += length * part.count();
        }
    }

    private void addFrame(KernelTimeline.Kind kind, FoldedNode laps, String text) {
        items.add(new Item(
                new Key(kind, laps.kind(), laps.site()),
                new KernelTimeline.Column(kind, laps.place(), ""),
                text,
                false,
                -1));
    }

    private void addStraight(FoldedNode node, boolean parts) {
        int finding = findings.getOrDefault(node.site(), -1);
        KernelTimeline.Kind kind = node.kind() == FoldedNode.Kind.PLAIN
                ? KernelTimeline.Kind.PRIVATE
                : KernelTimeline.Kind.valueOf(node.kind().name());
        if (kind == KernelTimeline.Kind.PRIVATE && finding < 0) {
            return;
        }
        cut = items.size() >= MOST_ITEMS;
        String text =
                switch (kind) {
                    case BRANCH ->
                        node.label().equals("true") ? "T" : node.label().equals("false") ? "F" : node.label();
                    case READ, WRITE, ATOMIC, BARRIER -> kind.name().substring(0, 1);
                    case CALL -> "call";
                    default -> "!";
                };
        if (!cut) {
            KernelTimeline.Column column = new KernelTimeline.Column(
                    kind, node.place(), kind == KernelTimeline.Kind.BRANCH ? "" : node.label());
            items.add(new Item(new Key(kind, node.kind(), node.site()), column, text, parts, finding));
        }
    }
}
