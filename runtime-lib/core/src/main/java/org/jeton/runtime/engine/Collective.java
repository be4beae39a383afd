package org.jeton.runtime.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jeton.runtime.codec.Codecs;
import org.jeton.runtime.codec.Decoder;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.net.CollectiveOutput;
import org.jeton.runtime.net.Firing;
import org.jspecify.annotations.Nullable;

/**
 * A rank's side of the collective of the present epoch. Arrivals go up a binomial tree to rank 0, and are checked on
 * the way to be of one transition with the same roots; the release comes back down. Reductions and the parts that all
 * ranks get ride on those messages, and the other parts go directly.
 */
final class Collective {
    /** One rank's part for one output line. */
    private record Piece(int share, int rank, Message part) {}

    private final Messenger messenger;
    private final List<Integer> children = new ArrayList<>();
    private final Map<Integer, Message> arrivals = new HashMap<>();
    private final List<Piece> pieces = new ArrayList<>();
    private @Nullable Firing firing;
    private boolean reported;
    private boolean released;

    Collective(Messenger messenger) {
        this.messenger = messenger;
        for (int bit = 1; (messenger.rank & bit) == 0 && messenger.rank + bit < messenger.size; bit <<= 1) {
            children.add(messenger.rank + bit);
        }
    }

    boolean isWaiting() {
        return firing != null;
    }

    /** The collective that this rank waits in, with its roots, or the empty string. */
    String signature() {
        if (firing == null) {
            return "";
        }
        StringBuilder signature = new StringBuilder(firing.declaredTransition().name());
        String separator = " with root ";
        for (CollectiveOutput<?> share : firing.collectiveShares()) {
            if (share.root() != CollectiveOutput.NO_ROOT) {
                signature.append(separator).append(share.root());
                separator = ", then root ";
            }
        }
        return signature.toString();
    }

    static RunException disagreement(int rank, String signature, int otherRank, String otherSignature) {
        return new RunException("ranks disagree on a collective: rank " + rank + " is in " + signature + ", but rank "
                + otherRank + " is in " + otherSignature);
    }

    /** This rank has run the transition's code. */
    void arrive(Firing arrived) {
        firing = arrived;
        List<CollectiveOutput<?>> shares = arrived.collectiveShares();
        for (int i = 0; i < shares.size(); i++) {
            CollectiveOutput<?> share = shares.get(i);
            if (share.kind() == CollectiveOutput.Kind.GATHER) {
                sendDirectly(
                        share.root(), new Piece(i, messenger.rank, share.parts().getFirst()));
            } else if (share.kind() == CollectiveOutput.Kind.SCATTER
                    || share.kind() == CollectiveOutput.Kind.ALLTOALL) {
                for (int target = 0; target < share.parts().size(); target++) {
                    sendDirectly(
                            target, new Piece(i, messenger.rank, share.parts().get(target)));
                }
            }
        }
    }

    void receive(int source, Message message) {
        if (Messenger.kindOf(message) == Messenger.UP) {
            arrivals.put(source, message);
            return;
        }
        readPieces(messenger.open(message), pieces);
        if (Messenger.kindOf(message) == Messenger.DOWN) {
            release(message);
        }
    }

    /** Does what can be done, and tells whether the firing can finish. */
    boolean isReady() {
        Firing waiting = firing;
        if (waiting == null) {
            return false;
        }
        List<CollectiveOutput<?>> shares = waiting.collectiveShares();
        if (!reported && arrivals.size() == children.size()) {
            reported = true;
            report(shares);
        }
        return released && pieces.size() >= expectedPieces(shares);
    }

    /** Gives the firing's outputs their results, once it is ready, and begins the next epoch. */
    void conclude() {
        List<CollectiveOutput<?>> shares = Objects.requireNonNull(firing).collectiveShares();
        pieces.sort(Comparator.comparingInt(Piece::rank));
        for (int i = 0; i < shares.size(); i++) {
            shares.get(i).deliver(partsOf(i, pieces));
        }
        pieces.clear();
        arrivals.clear();
        firing = null;
        reported = false;
        released = false;
        messenger.epoch++;
    }

    private int expectedPieces(List<CollectiveOutput<?>> shares) {
        int expected = 0;
        for (CollectiveOutput<?> share : shares) {
            boolean isRoot = share.root() == messenger.rank;
            expected += switch (share.kind()) {
                case BCAST, SCATTER, ALLREDUCE -> 1;
                case ALLGATHER, ALLTOALL -> messenger.size;
                case GATHER -> isRoot ? messenger.size : 0;
                case REDUCE -> isRoot ? 1 : 0;
            };
        }
        return expected;
    }

    private void report(List<CollectiveOutput<?>> shares) {
        String signature = signature();
        List<Piece> below = new ArrayList<>();
        for (int child : children) {
            Decoder in = messenger.open(Objects.requireNonNull(arrivals.get(child)));
            String theirs = Codecs.STRING.read(in);
            if (!theirs.equals(signature)) {
                throw disagreement(messenger.rank, signature, child, theirs);
            }
            readPieces(in, below);
        }
        List<Piece> carried = new ArrayList<>();
        for (int i = 0; i < shares.size(); i++) {
            carry(i, shares.get(i), below, carried);
        }
        if (messenger.rank == 0) {
            pieces.addAll(carried);
            release(withPieces(messenger.begin(Messenger.DOWN), carried));
        } else {
            Encoder out = messenger.begin(Messenger.UP);
            Codecs.STRING.write(out, signature);
            messenger.send(messenger.rank & (messenger.rank - 1), withPieces(out, carried));
        }
    }

    /** Adds what this subtree contributes to one output line. */
    private void carry(int index, CollectiveOutput<?> share, List<Piece> below, List<Piece> carried) {
        switch (share.kind()) {
            case BCAST, ALLGATHER -> {
                share.parts().forEach(part -> carried.add(new Piece(index, messenger.rank, part)));
                below.stream().filter(piece -> piece.share() == index).forEach(carried::add);
            }
            case REDUCE, ALLREDUCE -> {
                List<Message> operands = new ArrayList<>(share.parts());
                operands.addAll(partsOf(index, below));
                Piece combined = new Piece(index, messenger.rank, share.combine(operands));
                if (messenger.rank == 0 && share.kind() == CollectiveOutput.Kind.REDUCE) {
                    sendDirectly(share.root(), combined);
                } else {
                    carried.add(combined);
                }
            }
            case SCATTER, GATHER, ALLTOALL -> {}
        }
    }

    private void release(Message down) {
        released = true;
        for (int child : children.reversed()) {
            messenger.send(child, down);
        }
    }

    private void sendDirectly(int target, Piece piece) {
        if (target == messenger.rank) {
            pieces.add(piece);
        } else {
            messenger.send(target, withPieces(messenger.begin(Messenger.PART), List.of(piece)));
        }
    }

    private static List<Message> partsOf(int share, List<Piece> among) {
        List<Message> parts = new ArrayList<>();
        for (Piece piece : among) {
            if (piece.share() == share) {
                parts.add(piece.part());
            }
        }
        return parts;
    }

    private static Message withPieces(Encoder out, List<Piece> written) {
        for (Piece piece : written) {
            out.writeInt(piece.share());
            out.writeInt(piece.rank());
            out.writeMessage(piece.part());
        }
        return out.finish();
    }

    private static void readPieces(Decoder in, List<Piece> into) {
        while (in.hasMore()) {
            into.add(new Piece(in.readInt(), in.readInt(), in.readMessage()));
        }
    }
}
