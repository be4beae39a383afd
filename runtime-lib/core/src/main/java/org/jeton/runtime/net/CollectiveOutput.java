package org.jeton.runtime.net;

import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import org.jeton.runtime.codec.ArrayBlocks;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.place.Fifo;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.place.TokenType;
import org.jeton.runtime.place.Tokens;
import org.jeton.runtime.replay.Journal;
import org.jeton.runtime.snapshot.GraphReader;
import org.jeton.runtime.snapshot.GraphWriter;
import org.jeton.runtime.trace.FiringNotes;
import org.jspecify.annotations.Nullable;

/**
 * A collective output line on one rank. The body adds to {@link #tokens} and seals them into parts; the ranks exchange
 * the parts; the finish turns those that came here into the result.
 *
 * @param <E> the type of one part
 */
public final class CollectiveOutput<E> implements PendingOutput {
    /** The collective output options. */
    public enum Kind {
        BCAST,
        SCATTER,
        GATHER,
        ALLGATHER,
        REDUCE,
        ALLREDUCE,
        ALLTOALL
    }

    /** The root of a kind that has none. */
    public static final int NO_ROOT = -1;

    private final Outbox outbox;
    private final Transition transition;
    private final RankGroup group;
    private final Kind kind;
    private final Fifo<E> tokens;
    private final Consumer<List<E>> result;
    private final List<Message> parts = new ArrayList<>();
    private List<Message> arrived = List.of();
    private int root = NO_ROOT;
    private @Nullable BinaryOperator<E> operator;

    private CollectiveOutput(
            Outbox outbox, Transition transition, Kind kind, TokenType<E> type, Consumer<List<E>> result) {
        this.outbox = outbox;
        this.transition = transition;
        group = Objects.requireNonNullElse(transition.group(), new RankGroup(outbox.context()));
        this.kind = kind;
        this.result = result;
        tokens = new Fifo<>(kind.name(), type);
    }

    /** A line whose result is one part. */
    public static <E> CollectiveOutput<E> single(Outbox outbox, Transition transition, Kind kind, Place<E> place) {
        return new CollectiveOutput<>(outbox, transition, kind, place.type(), values -> place.add(values.getFirst()));
    }

    /** A line whose result is a list of every member's part. */
    public static <E> CollectiveOutput<E> listed(
            Outbox outbox, Transition transition, Kind kind, Place<? super List<E>> place, TokenType<E> part) {
        return new CollectiveOutput<>(outbox, transition, kind, part, place::add);
    }

    public Fifo<E> tokens() {
        return tokens;
    }

    /** Sets the root, and tells whether that is this rank. */
    public boolean rootAt(int rank) {
        root = Targets.existing(rank, outbox.context().size());
        if (group.indexOf(root) < 0) {
            throw new RunException(
                    "the root " + root + " is no member of " + group.name() + ", which here has the ranks " + group
                            + "; a root is a rank of the run, such as " + group.name() + ".member(0)");
        }
        return root == outbox.context().rank();
    }

    public void combineBy(BinaryOperator<E> function) {
        operator = function;
    }

    /** What a lambda or a method reference becomes, so that a checkpoint can hold it. */
    public interface Operator<E> extends BinaryOperator<E>, Serializable {}

    @SuppressWarnings("overloads") // The compiler takes this one for a lambda, and the other for a variable.
    public void combineBy(Operator<E> function) {
        operator = function;
    }

    public void seal() {
        int ranks = group.size();
        if ((kind == Kind.SCATTER || kind == Kind.ALLTOALL) && tokens.size() != ranks) {
            throw new RunException(kind.name().toLowerCase(Locale.ROOT) + " needs one element for each of the " + ranks
                    + (group.number() == 0 ? " ranks" : " members of " + group.name()) + ", but has " + tokens.size());
        }
        FiringNotes notes = outbox.notes();
        if (notes != null) {
            notes.beginPacking();
        }
        for (int slot = tokens.first(); slot != Place.NONE; slot = tokens.next(slot)) {
            tokens.write(outbox.partEncoder(), slot);
            parts.add(outbox.encoder().finish());
            Journal journal = outbox.journal();
            if (journal != null) {
                journal.packed(parts.getLast(), outbox.encoder().wasOrdered());
            }
        }
        if (notes != null) {
            notes.endPacking();
        }
        tokens.clear();
    }

    /** Completes the copy of the parts, before code runs that might change them. */
    public void detach() {
        for (int i = 0; i < parts.size(); i++) {
            parts.set(i, parts.get(i).detached(outbox.spares()));
        }
    }

    /** The parts are a taken token, which no code uses after this line. */
    public void takeOver(TakenArrays arrays) {
        if (arrays.handOver()) {
            parts.replaceAll(Message::handedOver);
        }
    }

    public Kind kind() {
        return kind;
    }

    public int root() {
        return root;
    }

    public List<Message> parts() {
        return parts;
    }

    /** Copies of what {@link #parts} hold. */
    public List<E> partValues() {
        return parts.stream().map(this::decode).toList();
    }

    /** Empty unless it is a reduction. */
    public Optional<BinaryOperator<E>> operator() {
        return Optional.ofNullable(operator);
    }

    /** Reduces parts from left to right. They must own their blocks, and so does the result. */
    public Message combine(List<Message> operands) {
        if (operands.size() == 1) {
            return operands.getFirst();
        }
        E value = decode(operands.getFirst());
        for (int i = 1; i < operands.size(); i++) {
            value = Tokens.present(Objects.requireNonNull(operator).apply(value, decode(operands.get(i))));
        }
        tokens.type().codec().write(outbox.partEncoder(), value);
        Message result = outbox.encoder().finish();
        if (!transition.hasPureReductions() || !ArrayBlocks.isNumericArray(value)) {
            return result.detached(outbox.spares());
        }
        for (Message operand : operands) {
            if (!operand.blocks().contains(value)) {
                outbox.spares().giveBlocksOf(operand);
            }
        }
        return result.handedOver();
    }

    /** Hands over this rank's parts of the result, in rank order; none if it gets no result. */
    public void deliver(List<Message> resultParts) {
        arrived = resultParts;
    }

    public void emit() {
        FiringNotes notes = outbox.notes();
        if (notes != null) {
            notes.count(arrived.isEmpty() ? 0 : 1);
        }
        if (!arrived.isEmpty()) {
            List<E> values = new ArrayList<>(arrived.size());
            for (Message part : arrived) {
                values.add(decode(part));
            }
            result.accept(values);
        }
        arrived = List.of();
        parts.clear();
    }

    private E decode(Message part) {
        return tokens.type().codec().read(outbox.decoder(part));
    }

    /** The parts are left out: the collective has taken them when the rank arrived. */
    @Override
    public void save(GraphWriter writer) throws IOException {
        writer.out().writeInt(root);
        writer.write(operator);
    }

    @Override
    @SuppressWarnings("unchecked") // It was this line's.
    public void restore(GraphReader reader) throws IOException {
        root = reader.in().readInt();
        operator = (BinaryOperator<E>) reader.read();
    }
}
