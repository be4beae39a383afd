package org.jeton.tracelog;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jeton.runtime.trace.JournalEntry;
import org.jeton.runtime.trace.JournalEntry.Part;
import org.jeton.runtime.trace.TraceFormat;
import org.jeton.tracelog.RankBlocks.Payload;
import org.jspecify.annotations.Nullable;

/**
 * Reads a trace's journals beside its steps, on one thread at a time. A journal ends at an entry that makes no sense, as
 * it does in a trace that is cut.
 */
public final class Journals {
    private static final int WINDOW = 4 << 10;
    private static final List<Part> PARTS = List.of(Part.values());

    private final TraceBlocks blocks;

    /** By rank and index. */
    private final Map<Long, Journal> journals = new HashMap<>();

    Journals(TraceBlocks blocks) {
        this.blocks = blocks;
    }

    /** The entries of a rank's initialisers, by their names. */
    public Map<String, JournalEntry> initialisers(int rank) {
        Map<String, JournalEntry> entries = new LinkedHashMap<>();
        WindowedReader in = new WindowedReader(blocks.source, WINDOW);
        try {
            for (Payload block : blocks.byRank.get(rank).initialisers) {
                in.range(block);
                entries.put(new String(in.bytes(in.count()), StandardCharsets.UTF_8), entry(in));
            }
        } catch (DamagedTraceException _) {
            return entries;
        }
        return entries;
    }

    /** The entries of a cursor's step. It must be given every step from the first, in order. */
    public List<JournalEntry> of(StepCursor step) {
        Map<Integer, List<Payload>> ofRank = blocks.byRank.get(step.rank()).journals;
        int index = step.kind() == TraceFormat.RECEIVE ? 0 : step.worker() + 1;
        if (ofRank.isEmpty() || !ofRank.containsKey(index)) {
            return List.of();
        }
        Journal journal = journals.computeIfAbsent(
                (long) step.rank() << Integer.SIZE | index, _ -> new Journal(ofRank.getOrDefault(index, List.of())));
        boolean finishes = step.kind() == TraceFormat.FINISH || step.kind() == TraceFormat.QUIT;
        journal.begun += finishes ? 0 : 1;
        return journal.take(finishes);
    }

    private static JournalEntry entry(WindowedReader in) {
        int flags = (int) in.fixed(1);
        long draws = (flags & JournalEntry.HAS_DRAWS) == 0 ? 0 : in.number();
        long output = (flags & JournalEntry.HAS_OUTPUT) == 0 ? JournalEntry.NONE : in.fixed(Integer.BYTES);
        return new JournalEntry(
                PARTS.get(flags % PARTS.size()),
                draws,
                (flags & JournalEntry.IS_MIXED) == 0 ? output : JournalEntry.MIXED,
                (flags & JournalEntry.HAS_PACKETS) == 0 ? JournalEntry.NONE : in.fixed(Integer.BYTES),
                (flags & JournalEntry.HAS_THROWN) != 0,
                in.bytes((flags & JournalEntry.HAS_READINGS) == 0 ? 0 : in.count()));
    }

    private final class Journal {
        /** How many firings or receives the steps have begun. */
        long begun;

        private final Iterator<Payload> rest;
        private final WindowedReader in = new WindowedReader(blocks.source, WINDOW);
        private long number;
        private @Nullable JournalEntry next;

        Journal(List<Payload> bounds) {
            rest = bounds.iterator();
            in.range(0, 0);
            advance();
        }

        List<JournalEntry> take(boolean finishes) {
            List<JournalEntry> taken = new ArrayList<>(0);
            while (next != null && (number < begun || (number == begun && (finishes || next.part() != Part.FINISH)))) {
                if (number == begun) {
                    taken.add(next);
                }
                advance();
            }
            return taken;
        }

        private void advance() {
            while (in.remaining() == 0 && rest.hasNext()) {
                in.range(rest.next());
                number = 0;
            }
            try {
                number += in.number();
                next = entry(in);
            } catch (DamagedTraceException _) {
                next = null;
            }
        }
    }
}
