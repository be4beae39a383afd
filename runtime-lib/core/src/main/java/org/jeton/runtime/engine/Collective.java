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
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.net.Share;
import org.jspecify.annotations.Nullable;

/**
 * A rank's side of the collective of the present epoch. Arrivals go up a binomial tree to rank 0, and are checked on
 * the way to be of one transition with the same roots; the release comes back down. Reductions and the parts that all
 * ranks get ride on those messages, and the other parts go directly.
 */
final class Collective {
    /** One rank's part for one output line. */
    private record Piece(int share, int rank, Message part) {}

    private final Post post;
    private final List<Integer> children = new ArrayList<>();
    private final Map<Integer, Message> arrivals = new HashMap<>();
    private final List<Piece> pieces = new ArrayList<>();
    private @Nullable Firing firing;
    private boolean reported;
    private boolean released;

    Collective(Post post) {
        this.post = post;
        for (int bit = 1; (post.rank & bit) == 0 && post.rank + bit < post.size; bit <<= 1) {
            children.add(post.rank + bit);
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
        for (Share<?> share : firing.collectiveShares()) {
            if (share.root() != Share.NO_ROOT) {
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
        List<Share<?>> shares = arrived.collectiveShares();
        for (int i = 0; i < shares.size(); i++) {
            Share<?> share = shares.get(i);
            if (share.kind() == Share.Kind.GATHER) {
                sendDirectly(share.root(), new Piece(i, post.rank, share.parts().getFirst()));
            } else if (share.kind() == Share.Kind.SCATTER || share.kind() == Share.Kind.ALLTOALL) {
                for (int target = 0; target < share.parts().size(); target++) {
                    sendDirectly(target, new Piece(i, post.rank, share.parts().get(target)));
                }
            }
        }
    }

    void receive(int source, Message message) {
        if (Post.kindOf(message) == Post.UP) {
            arrivals.put(source, message);
            return;
        }
        readPieces(post.open(message), pieces);
        if (Post.kindOf(message) == Post.DOWN) {
            release(message);
        }
    }

    /** Does what can be done, and tells whether the firing can finish. */
    boolean isReady() {
        Firing waiting = firing;
        if (waiting == null) {
            return false;
        }
        List<Share<?>> shares = waiting.collectiveShares();
        if (!reported && arrivals.size() == children.size()) {
            reported = true;
            report(shares);
        }
        return released && pieces.size() >= expectedPieces(shares);
    }

    /** Gives the firing's outputs their results, once it is ready, and begins the next epoch. */
    void conclude() {
        List<Share<?>> shares = Objects.requireNonNull(firing).collectiveShares();
        pieces.sort(Comparator.comparingInt(Piece::rank));
        for (int i = 0; i < shares.size(); i++) {
            shares.get(i).deliver(partsOf(i, pieces));
        }
        pieces.clear();
        arrivals.clear();
        firing = null;
        reported = false;
        released = false;
        post.epoch++;
    }

    private int expectedPieces(List<Share<?>> shares) {
        int expected = 0;
        for (Share<?> share : shares) {
            boolean isRoot = share.root() == post.rank;
            expected += switch (share.kind()) {
                case BCAST, SCATTER, ALLREDUCE -> 1;
                case ALLGATHER, ALLTOALL -> post.size;
                case GATHER -> isRoot ? post.size : 0;
                case REDUCE -> isRoot ? 1 : 0;
            };
        }
        return expected;
    }

    private void report(List<Share<?>> shares) {
        String signature = signature();
        List<Piece> below = new ArrayList<>();
        for (int child : children) {
            Decoder in = post.open(Objects.requireNonNull(arrivals.get(child)));
            String theirs = Codecs.STRING.read(in);
            if (!theirs.equals(signature)) {
                throw disagreement(post.rank, signature, child, theirs);
            }
            readPieces(in, below);
        }
        List<Piece> carried = new ArrayList<>();
        for (int i = 0; i < shares.size(); i++) {
            carry(i, shares.get(i), below, carried);
        }
        if (post.rank == 0) {
            pieces.addAll(carried);
            release(withPieces(post.begin(Post.DOWN), carried));
        } else {
            Encoder out = post.begin(Post.UP);
            Codecs.STRING.write(out, signature);
            post.send(post.rank & (post.rank - 1), withPieces(out, carried));
        }
    }

    /** Adds what this subtree contributes to one output line. */
    private void carry(int index, Share<?> share, List<Piece> below, List<Piece> carried) {
        switch (share.kind()) {
            case BCAST, ALLGATHER -> {
                share.parts().forEach(part -> carried.add(new Piece(index, post.rank, part)));
                below.stream().filter(piece -> piece.share() == index).forEach(carried::add);
            }
            case REDUCE, ALLREDUCE -> {
                List<Message> operands = new ArrayList<>(share.parts());
                operands.addAll(partsOf(index, below));
                Piece combined = new Piece(index, post.rank, share.combine(operands));
                if (post.rank == 0 && share.kind() == Share.Kind.REDUCE) {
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
            post.send(child, down);
        }
    }

    private void sendDirectly(int target, Piece piece) {
        if (target == post.rank) {
            pieces.add(piece);
        } else {
            post.send(target, withPieces(post.begin(Post.PART), List.of(piece)));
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
