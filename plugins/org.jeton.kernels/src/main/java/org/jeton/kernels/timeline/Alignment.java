package org.jeton.kernels.timeline;

import java.util.ArrayList;
import java.util.List;

/** The columns of some strips: a sequence that has each strip as a subsequence, kept short by matching as much as possible. */
final class Alignment {
    /** One column, whose position changes as others come between. */
    static final class Slot {
        final Strip.Item first;
        int position;

        Slot(Strip.Item first) {
            this.first = first;
        }
    }

    private List<Slot> slots = List.of();

    List<KernelTimeline.Column> columns() {
        return slots.stream().map(slot -> slot.first.column()).toList();
    }

    int width() {
        return slots.size();
    }

    /** Gives each item its column. */
    List<Slot> add(List<Strip.Item> items) {
        int[][] matches = new int[slots.size() + 1][items.size() + 1];
        for (int i = slots.size() - 1; i >= 0; i--) {
            for (int j = items.size() - 1; j >= 0; j--) {
                matches[i][j] = fits(i, items.get(j))
                        ? matches[i + 1][j + 1] + 1
                        : Math.max(matches[i + 1][j], matches[i][j + 1]);
            }
        }
        List<Slot> merged = new ArrayList<>();
        List<Slot> own = new ArrayList<>();
        int i = 0;
        while (own.size() < items.size()) {
            int j = own.size();
            Strip.Item item = items.get(j);
            if (i < slots.size() && fits(i, item)) {
                own.add(slots.get(i++));
                merged.add(own.getLast());
            } else if (i < slots.size() && comesFirst(matches, i, j, item)) {
                merged.add(slots.get(i++));
            } else {
                own.add(new Slot(item));
                merged.add(own.getLast());
            }
        }
        merged.addAll(slots.subList(i, slots.size()));
        slots = merged;
        for (int position = 0; position < merged.size(); position++) {
            merged.get(position).position = position;
        }
        return own;
    }

    private boolean fits(int slot, Strip.Item item) {
        return slots.get(slot).first.key().equals(item.key());
    }

    /** Whether an old column goes before a new item. Where either would do, the source's order decides. */
    private boolean comesFirst(int[][] matches, int slot, int index, Strip.Item item) {
        int gain = matches[slot + 1][index] - matches[slot][index + 1];
        return gain > 0
                || (gain == 0
                        && slots.get(slot).first.column().place().line()
                                <= item.column().place().line());
    }
}
