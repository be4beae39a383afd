package org.jeton.runtime.engine;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jeton.runtime.codec.Decoder;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.engine.CollectivePlan.Action;
import org.jeton.runtime.engine.CollectivePlan.Move;
import org.jeton.runtime.net.CollectiveOutput;
import org.jeton.runtime.net.CollectiveOutput.Kind;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.net.RankGroup;
import org.jeton.runtime.net.Transition;
import org.jeton.runtime.snapshot.GraphReader;
import org.jeton.runtime.snapshot.GraphWriter;
import org.jeton.runtime.snapshot.SavedMessages;
import org.jeton.runtime.snapshot.SnapshotException;
import org.jeton.runtime.snapshot.SnapshotInput;
import org.jeton.runtime.snapshot.SnapshotOutput;
import org.jeton.runtime.transport.Packet;
import org.jspecify.annotations.Nullable;

/**
 * A rank's side of the collective that it has under way. The members hear from each other by a {@link CollectivePlan}, and
 * check that they are in one transition with the same roots. Reductions and the parts that all get ride on those messages,
 * and the other parts go directly.
 */
final class Collective {
    /** One member's part for one output line, or for a reduction that of the members from this one on. */
    private record Piece(int share, int member, Message part) {}

    /** A message of the plan, opened at its pieces. */
    private record Round(int source, Decoder pieces) {}

    private static final Comparator<Piece> BY_MEMBER = Comparator.comparingInt(Piece::member);

    private final Messenger messenger;
    private final Transition[] transitions;

    /** By transition, once it has been started. */
    private final Move[] @Nullable [] plans;

    /** The messages of collectives that this rank has yet to start. */
    private final List<Packet> later = new ArrayList<>();

    private final List<Round> rounds = new ArrayList<>();

    /** What goes along the plan, and what has come directly. */
    private final List<Piece> carried = new ArrayList<>();

    private final List<Piece> direct = new ArrayList<>();

    private int transition = Agenda.NONE;
    private List<CollectiveOutput<?>> shares = List.of();
    private RankGroup group;
    private Move[] plan = {};
    private int moves;
    private int awaitedParts;

    Collective(Messenger messenger, Transition[] transitions) {
        this.messenger = messenger;
        this.transitions = transitions;
        plans = new Move[transitions.length][];
        group = messenger.groups[0];
    }

    boolean isWaiting() {
        return transition != Agenda.NONE;
    }

    Optional<Meeting> meeting() {
        if (!isWaiting()) {
            return Optional.empty();
        }
        List<Integer> roots = shares.stream().map(CollectiveOutput::root).toList();
        return Optional.of(meeting(messenger.rank, transition, roots));
    }

    private Meeting meeting(int rank, int index, List<Integer> roots) {
        List<Integer> named =
                roots.stream().filter(root -> root != CollectiveOutput.NO_ROOT).toList();
        return new Meeting(rank, group.number(), group.member(0), Meeting.signature(transitions[index].name(), named));
    }

    /** This rank has run the code of the transition with an index. */
    void arrive(int index, Firing firing) {
        enter(index, firing);
        moves = 0;
        awaitedParts = 0;
        for (int i = 0; i < shares.size(); i++) {
            contribute(i, shares.get(i));
        }
        int kept = 0;
        for (int i = 0; i < later.size(); i++) {
            if (!accept(later.get(i))) {
                later.set(kept++, later.get(i));
            }
        }
        while (later.size() > kept) {
            later.removeLast();
        }
    }

    private void enter(int index, Firing firing) {
        transition = index;
        shares = firing.collectiveShares();
        RankGroup declared = transitions[index].group();
        group = declared == null ? messenger.groups[0] : declared;
        plan = planOf(index);
    }

    /** No message may be under way. */
    void save(GraphWriter writer) throws IOException {
        SnapshotOutput out = writer.out();
        writer.write(messenger.epochs.clone());
        SavedPackets.write(writer, later);
        SavedPackets.write(
                writer,
                rounds.stream()
                        .map(round -> new Packet(round.source(), round.pieces().rest()))
                        .toList());
        for (List<Piece> pieces : List.of(carried, direct)) {
            out.writeInt(pieces.size());
            for (Piece piece : pieces) {
                out.writeInt(piece.share());
                out.writeInt(piece.member());
                SavedMessages.write(writer, piece.part());
            }
        }
        out.writeInt(transition);
        out.writeInt(moves);
        out.writeInt(awaitedParts);
        out.writeBoolean(isWaiting() && transitions[transition].hasPureReductions());
    }

    /** Follows the restoring of the firing that waits, which {@code firings} gives for its transition. */
    void restore(GraphReader reader, IntFunction<Firing> firings) throws IOException {
        SnapshotInput in = reader.in();
        System.arraycopy(reader.readPresent(int[].class), 0, messenger.epochs, 0, messenger.epochs.length);
        later.addAll(SavedPackets.read(reader, messenger.spares()));
        SavedPackets.read(reader, messenger.spares())
                .forEach(round -> rounds.add(new Round(round.source(), messenger.decoder(round.message()))));
        for (List<Piece> pieces : List.of(carried, direct)) {
            for (int left = in.readInt(); left > 0; left--) {
                pieces.add(new Piece(in.readInt(), in.readInt(), SavedMessages.read(reader, messenger.spares())));
            }
        }
        int index = in.readInt();
        moves = in.readInt();
        awaitedParts = in.readInt();
        boolean wasPure = in.readBoolean();
        if (index != Agenda.NONE) {
            if (wasPure != transitions[index].hasPureReductions()) {
                throw new SnapshotException(
                        "the collective " + transitions[index].name() + " is under way, and its operator has changed");
            }
            enter(index, firings.apply(index));
        }
    }

    /** An operator that uses more than its operands has to run once for all, or the members' results could differ. */
    private Move[] planOf(int index) {
        Move[] known = plans[index];
        if (known == null) {
            boolean doubles = Integer.bitCount(group.size()) == 1;
            for (CollectiveOutput<?> share : shares) {
                doubles &= share.kind() != Kind.REDUCE
                        && (share.kind() != Kind.ALLREDUCE || transitions[index].hasPureReductions());
            }
            known = doubles
                    ? CollectivePlan.doubling(group.index(), group.size())
                    : CollectivePlan.tree(group.index(), group.size());
            plans[index] = known;
        }
        return known;
    }

    private void contribute(int index, CollectiveOutput<?> share) {
        List<Message> parts = share.parts();
        boolean isRoot = share.root() == messenger.rank;
        switch (share.kind()) {
            case GATHER -> {
                sendDirectly(share.root(), new Piece(index, group.index(), parts.getFirst()));
                awaitedParts += isRoot ? group.size() : 0;
            }
            case SCATTER, ALLTOALL -> {
                // Each member begins with the one after it, so that they do not all send to the same at once.
                // In an all-to-all its own part comes first, since the others could send it nothing while it copies
                // that.
                int first = group.index() + (share.kind() == Kind.ALLTOALL ? 0 : 1);
                for (int step = 0; step < parts.size(); step++) {
                    int member = (first + step) % parts.size();
                    sendDirectly(group.member(member), new Piece(index, group.index(), parts.get(member)));
                }
                awaitedParts += share.kind() == Kind.SCATTER ? 1 : group.size();
            }
            case BCAST, ALLGATHER, REDUCE, ALLREDUCE -> {
                if (!parts.isEmpty()) {
                    carried.add(new Piece(index, group.index(), parts.getFirst().detached(messenger.spares())));
                }
                awaitedParts += share.kind() == Kind.REDUCE && isRoot ? 1 : 0;
            }
        }
    }

    void receive(Packet packet) {
        if (!isWaiting() || !accept(packet)) {
            later.add(packet);
        }
    }

    /** Takes a message if it is of the present collective. */
    private boolean accept(Packet packet) {
        if (!messenger.isOfNext(packet.message(), group)) {
            return false;
        }
        Decoder in = open(packet);
        boolean agrees = in.readInt() == transition && in.readInt() == shares.size();
        for (int i = 0; agrees && i < shares.size(); i++) {
            agrees = in.readInt() == shares.get(i).root();
        }
        if (!agrees) {
            throw disagreement(packet);
        }
        if (Messenger.kindOf(packet.message()) == Messenger.PART) {
            readPieces(in, direct);
        } else {
            rounds.add(new Round(packet.source(), in));
        }
        return true;
    }

    private Decoder open(Packet packet) {
        Decoder in = messenger.open(packet.message());
        in.readInt();
        return in;
    }

    private RunException disagreement(Packet packet) {
        Decoder in = open(packet);
        int theirs = in.readIndex(transitions.length);
        List<Integer> roots = Stream.generate(in::readInt).limit(in.readInt()).toList();
        return meeting().orElseThrow().disagreement(meeting(packet.source(), theirs, roots));
    }

    /** Does what can be done, and tells whether the firing can finish. */
    boolean isReady() {
        if (!isWaiting()) {
            return false;
        }
        for (; moves < plan.length; moves++) {
            Move move = plan[moves];
            if (move.action() == Action.RECEIVE) {
                if (!takeRound(group.member(move.peer()))) {
                    return false;
                }
            } else {
                reduce();
                send(move);
            }
        }
        if (direct.size() < awaitedParts) {
            return false;
        }
        reduce();
        return true;
    }

    private boolean takeRound(int source) {
        for (int i = 0; i < rounds.size(); i++) {
            if (rounds.get(i).source() == source) {
                readPieces(rounds.remove(i).pieces(), carried);
                return true;
            }
        }
        return false;
    }

    private boolean isReduction(int share) {
        return shares.get(share).kind() == Kind.REDUCE || shares.get(share).kind() == Kind.ALLREDUCE;
    }

    /** Leaves one piece of each reduction. */
    private void reduce() {
        for (int i = 0; carried.size() > 1 && i < shares.size(); i++) {
            List<Message> operands = isReduction(i) ? takeParts(i, carried) : List.of();
            if (!operands.isEmpty()) {
                carried.add(new Piece(i, group.index(), shares.get(i).combine(operands)));
            }
        }
    }

    private void send(Move move) {
        if (move.action() == Action.SEND_TO_ROOTS) {
            for (int i = 0; i < shares.size(); i++) {
                if (shares.get(i).kind() == Kind.REDUCE) {
                    sendDirectly(
                            shares.get(i).root(),
                            new Piece(i, 0, takeParts(i, carried).getFirst()));
                }
            }
            return;
        }
        Encoder out = begin(Messenger.ROUND);
        for (int i = 0; i < carried.size(); i++) {
            Piece piece = carried.get(i);
            if (move.action() != Action.SEND_DOWN || !CollectivePlan.isInSubtree(piece.member(), move.peer())) {
                write(piece, out);
            }
        }
        messenger.send(group.member(move.peer()), out.finish());
        for (int i = 0; move.action() == Action.SEND_UP && i < shares.size(); i++) {
            if (isReduction(i)) {
                messenger.spares().giveBlocksOf(takeParts(i, carried).getFirst());
            }
        }
    }

    private void sendDirectly(int target, Piece piece) {
        if (target == messenger.rank) {
            direct.add(new Piece(piece.share(), piece.member(), piece.part().detached(messenger.spares())));
            return;
        }
        Encoder out = begin(Messenger.PART);
        write(piece, out);
        Message message = out.finish();
        messenger.send(target, piece.part().owned() ? message.handedOver() : message);
    }

    /** Gives the firing's outputs their results, once it is ready, and begins its group's next epoch. */
    void conclude() {
        for (int i = 0; i < shares.size(); i++) {
            Kind kind = shares.get(i).kind();
            boolean isCarried = kind == Kind.BCAST || kind == Kind.ALLGATHER || kind == Kind.ALLREDUCE;
            shares.get(i).deliver(takeParts(i, isCarried ? carried : direct));
        }
        transition = Agenda.NONE;
        messenger.epochs[group.number()]++;
    }

    /** Removes the pieces of one output line, and gives their parts in the members' order. */
    private static List<Message> takeParts(int share, List<Piece> among) {
        if (among.size() > 1) {
            among.sort(BY_MEMBER);
        }
        List<Message> parts = new ArrayList<>(among.size());
        int kept = 0;
        for (int i = 0; i < among.size(); i++) {
            Piece piece = among.get(i);
            if (piece.share() == share) {
                parts.add(piece.part());
            } else {
                among.set(kept++, piece);
            }
        }
        while (among.size() > kept) {
            among.removeLast();
        }
        return parts;
    }

    private Encoder begin(byte kind) {
        Encoder out = messenger.begin(kind, group);
        out.writeInt(transition);
        out.writeInt(shares.size());
        for (int i = 0; i < shares.size(); i++) {
            out.writeInt(shares.get(i).root());
        }
        return out;
    }

    private static void write(Piece piece, Encoder out) {
        out.writeInt(piece.share());
        out.writeInt(piece.member());
        out.writeWithBlocks(piece.part());
    }

    private static void readPieces(Decoder in, List<Piece> into) {
        while (in.hasMore()) {
            into.add(new Piece(in.readInt(), in.readInt(), in.readWithBlocks()));
        }
    }
}
