package org.jeton.runtime.engine;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.List;
import org.jeton.runtime.codec.ArrayPool;
import org.jeton.runtime.codec.Decoder;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.KnownTypes;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.net.Grouping;
import org.jeton.runtime.net.RankContext;
import org.jeton.runtime.net.RankGroup;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.replay.Journal;
import org.jeton.runtime.replay.StepJournal;
import org.jeton.runtime.transport.Packet;
import org.jeton.runtime.transport.RankTree;
import org.jeton.runtime.transport.Transport;
import org.jspecify.annotations.Nullable;

/** Heads, sends and counts a rank's messages. A message starts with its kind and an epoch. */
final class Messenger {
    /** Tokens for a place. */
    static final byte TOKENS = 0;

    /** A collective: what the sender has gathered so far. */
    static final byte ROUND = 1;

    /** A collective: a part sent straight to the rank that it is for. */
    static final byte PART = 2;

    /** Flow control: the receiver has dealt with so many bytes. */
    static final byte CREDIT = 3;

    /** Flow control: nothing moves unless all credit is paid. */
    static final byte RELEASE = 4;

    /** A step of {@link Checkpointing}. */
    static final byte CHECKPOINT = 5;

    /** Some rank has quit. This is the last kind that can wake a rank. */
    static final byte QUIT = 6;

    /** Detection of rest: report when passive. */
    static final byte PROBE = 7;

    /** Detection of rest: the report of a subtree. */
    static final byte REPLY = 8;

    /** The run is over, and nothing is under way. Only the next two kinds may follow. */
    static final byte END = 9;

    /** To rank 0: what the sender holds in a deadlock. */
    static final byte BLOCKED = 10;

    /** To rank 0: tokens for the final invariants. */
    static final byte FINAL = 11;

    /** The bytes of the kind and the epoch. */
    private static final int HEAD = 5;

    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    final int rank;
    final int size;

    /** In the {@link RankTree}. */
    final int[] children;

    /** By their numbers, all ranks first. */
    final RankGroup[] groups;

    /** By group: how many collectives this rank has finished in it. */
    final int[] epochs;

    /** How many messages that can wake a rank it has sent and received. */
    long sent;

    long received;

    /** Of the code that runs as tokens arrive: their constructors, keys and labels. Null unless the run is traced or simulated. */
    @Nullable
    StepJournal journal;

    private final Transport transport;
    private final RankHost host;
    private final KnownTypes types;
    private final Encoder encoder;
    private byte @Nullable [] lastSent;

    Messenger(Transport transport, List<Grouping> groupings, RankHost host, KnownTypes types) {
        this.transport = transport;
        this.host = host;
        this.types = types;
        rank = transport.rank();
        size = transport.size();
        children = RankTree.children(rank, size);
        groups = new RankGroup[1 + groupings.size()];
        groups[0] = new RankGroup(new RankContext(rank, size, 1));
        for (int i = 1; i < groups.length; i++) {
            groups[i] = groupings.get(i - 1).groupOf(rank);
        }
        epochs = new int[groups.length];
        encoder = new Encoder(types);
    }

    static Encoder begin(Encoder out, byte kind) {
        return begin(out, kind, 0);
    }

    private static Encoder begin(Encoder out, byte kind, int epoch) {
        out.writeByte(kind);
        out.writeInt(epoch);
        return out;
    }

    static byte kindOf(Message message) {
        return message.bytes()[0];
    }

    static int epochOf(Message message) {
        return (int) INTS.get(message.bytes(), 1);
    }

    /** Starts a packet of tokens. */
    static void beginTokens(Encoder out, int place, int transition, int count) {
        begin(out, TOKENS).borrowBlocks();
        out.writeInt(place | transition << Short.SIZE);
        out.writeInt(count);
        out.writeInt(0);
    }

    /** Ends a packet of tokens. */
    static Message finishTokens(Encoder out) {
        int parts = out.parts();
        Message packet = out.finish();
        INTS.set(packet.bytes(), HEAD + 2 * Integer.BYTES, parts);
        return packet;
    }

    /** How many objects there are inside a packet's tokens. */
    static int partsOf(Message tokens) {
        return (int) INTS.get(tokens.bytes(), HEAD + 2 * Integer.BYTES);
    }

    static int placeOf(Message tokens) {
        return (int) INTS.get(tokens.bytes(), HEAD) & 0xFFFF;
    }

    static int transitionOf(Message tokens) {
        return (int) INTS.get(tokens.bytes(), HEAD) >>> Short.SIZE;
    }

    static int countOf(Message tokens) {
        return (int) INTS.get(tokens.bytes(), HEAD + Integer.BYTES);
    }

    /** Adds a packet's tokens to their place. */
    void unpack(Message packet, Place<?> place, int source) {
        StepJournal own = source == rank ? null : journal;
        Journal before = own == null ? null : own.beginReceive();
        Decoder in = openTokens(packet);
        for (int left = countOf(packet); left > 0; left--) {
            place.read(in, source);
        }
        if (own != null) {
            own.endReceive(before);
        }
    }

    /** A decoder at a packet's first token. */
    Decoder openTokens(Message message) {
        Decoder in = open(message);
        in.readLong();
        in.readInt();
        return in;
    }

    /** Starts a message, under the rank's lock. */
    Encoder begin(byte kind) {
        return begin(encoder, kind);
    }

    /** Starts a message of the collective that a group has under way. */
    Encoder begin(byte kind, RankGroup group) {
        Encoder out = begin(encoder, kind, epochs[group.number()]);
        out.writeInt(group.number());
        return out;
    }

    /** Whether such a message belongs to the next collective that this rank finishes in a group. */
    boolean isOfNext(Message message, RankGroup group) {
        return (int) INTS.get(message.bytes(), HEAD) == group.number() && epochOf(message) == epochs[group.number()];
    }

    Decoder decoder(Message message) {
        return new Decoder(types, message);
    }

    /** A decoder at the start of a message's body. */
    Decoder open(Message message) {
        Decoder in = new Decoder(types, message);
        in.readByte();
        in.readInt();
        return in;
    }

    /**
     * How many collectives this rank has finished that another has had to join. Neither can be ahead in one group and behind in
     * another, so the sum says who is ahead.
     */
    private int epochWith(int other) {
        int epoch = epochs[0];
        for (int i = 1; i < groups.length; i++) {
            epoch += groups[i].indexOf(other) < 0 ? 0 : epochs[i];
        }
        return epoch;
    }

    /** Whether tokens were sent after a collective that has yet to finish here. */
    boolean isEarly(Packet tokens) {
        return epochOf(tokens.message()) - epochWith(tokens.source()) > 0;
    }

    void sendTokens(int target, Message tokens) {
        int epoch = epochWith(target);
        Message stamped = tokens;
        if (epochOf(tokens) != epoch) {
            // An earlier target of these tokens may be reading their bytes, and shares other groups with this rank.
            if (tokens.bytes() == lastSent) {
                stamped = new Message(tokens.bytes().clone(), tokens.length(), tokens.blocks(), tokens.owned());
            }
            INTS.set(stamped.bytes(), 1, epoch);
        }
        if (groups.length > 1) {
            lastSent = tokens.bytes();
        }
        send(target, stamped);
    }

    void send(int target, Message message) {
        host.beforeSend();
        if (canWake(message)) {
            sent++;
        }
        transport.send(target, message);
    }

    void sendToChildren(Message message) {
        for (int child : children) {
            send(child, message);
        }
    }

    static boolean canWake(Message message) {
        return kindOf(message) <= QUIT;
    }

    ArrayPool spares() {
        return transport.spares();
    }

    void idle() {
        transport.idle();
    }

    @Nullable
    Packet poll() {
        Packet packet = transport.poll();
        if (packet != null && canWake(packet.message())) {
            received++;
        }
        return packet;
    }
}
