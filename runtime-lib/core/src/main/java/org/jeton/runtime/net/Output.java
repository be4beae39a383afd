package org.jeton.runtime.net;

import java.io.IOException;
import java.util.Arrays;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.place.Fifo;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.replay.Journal;
import org.jeton.runtime.snapshot.GraphReader;
import org.jeton.runtime.snapshot.GraphWriter;
import org.jeton.runtime.snapshot.SavedMessages;
import org.jeton.runtime.trace.FiringNotes;
import org.jspecify.annotations.Nullable;

/**
 * An output line with targets, {@code bulk} or {@code copy}. The body adds to {@link #tokens} and then names the
 * targets, which makes the copies; the finish emits.
 */
public final class Output<T> implements PendingOutput {
    private final Outbox outbox;
    private final Place<T> place;
    private final Fifo<T> tokens;
    private final boolean copy;
    private final int ownRank;
    private final int size;
    private int[] targets = new int[1];
    private int count;
    private @Nullable Message packet;
    private boolean ordered;

    /** With {@code copy}, the own rank gets a copy like any other. */
    public Output(Outbox outbox, Place<T> place, boolean copy) {
        this.outbox = outbox;
        this.place = place;
        this.copy = copy;
        tokens = new Fifo<>(place.name(), place.type());
        ownRank = outbox.context().rank();
        size = outbox.context().size();
    }

    public Fifo<T> tokens() {
        return tokens;
    }

    public void toSelf() {
        to(ownRank);
    }

    public void to(int rank) {
        if (count == targets.length) {
            targets = Arrays.copyOf(targets, 2 * count);
        }
        targets[count++] = Targets.existing(rank, size);
        if (packet == null && (copy || rank != ownRank) && !tokens.isEmpty()) {
            pack(rank == ownRank ? null : outbox.notes());
        }
    }

    private void pack(@Nullable FiringNotes notes) {
        if (notes != null) {
            notes.beginPacking();
        }
        packet = outbox.pack(place, tokens);
        ordered = outbox.encoder().wasOrdered();
        if (notes != null) {
            notes.endPacking();
        }
    }

    public void to(int[] ranks) {
        for (int rank : ranks) {
            to(rank);
        }
    }

    public void to(Iterable<Integer> ranks) {
        for (int rank : ranks) {
            to(rank);
        }
    }

    public void toAll() {
        toOthers();
        toSelf();
    }

    public void toOthers() {
        for (int rank = 0; rank < size; rank++) {
            if (rank != ownRank) {
                to(rank);
            }
        }
    }

    /** Completes the copy of the tokens, before code runs that might change them. */
    public void detach() {
        if (packet != null) {
            packet = packet.detached(outbox.spares());
        }
    }

    /** The tokens are a taken one, which no code uses after this line. */
    public void takeOver(TakenArrays arrays) {
        if (packet != null && arrays.handOver()) {
            packet = packet.handedOver();
        }
    }

    public void emit() {
        FiringNotes notes = outbox.notes();
        if (notes != null) {
            note(notes);
        }
        for (int i = 0; i < count; i++) {
            if (targets[i] == ownRank && !copy) {
                place.addAll(tokens);
            } else if (packet != null) {
                outbox.send(targets[i], i == count - 1 ? packet : packet.lent());
            }
        }
        count = 0;
        packet = null;
        tokens.clear();
    }

    private void note(FiringNotes notes) {
        notes.count(tokens.size());
        if (tokens.isEmpty()) {
            return;
        }
        notes.count(count);
        boolean sends = false;
        for (int i = 0; i < count; i++) {
            notes.count(targets[i]);
            sends |= targets[i] != ownRank;
        }
        if (sends && packet != null) {
            notes.count(packet.size());
            notes.sending();
            Journal journal = outbox.journal();
            if (journal != null) {
                journal.packed(packet, ordered);
                for (int i = 0; i < count; i++) {
                    journal.addressed(targets[i]);
                }
            }
        }
    }

    @Override
    public void save(GraphWriter writer) throws IOException {
        tokens.save(writer);
        writer.write(Arrays.copyOf(targets, count));
        writer.out().writeBoolean(packet != null);
        if (packet != null) {
            SavedMessages.write(writer, packet);
        }
    }

    @Override
    public void restore(GraphReader reader) throws IOException {
        tokens.restore(reader);
        int[] saved = reader.readPresent(int[].class);
        count = saved.length;
        targets = Arrays.copyOf(saved, count + 1);
        packet = reader.in().readBoolean() ? SavedMessages.read(reader, outbox.spares()) : null;
    }
}
