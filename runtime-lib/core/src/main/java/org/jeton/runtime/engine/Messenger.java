package org.jeton.runtime.engine;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jeton.runtime.codec.Decoder;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.KnownTypes;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.replay.Journal;
import org.jeton.runtime.replay.StepJournal;
import org.jeton.runtime.transport.Packet;
import org.jeton.runtime.transport.Transport;
import org.jspecify.annotations.Nullable;

/** Heads, sends and counts a rank's messages. A message starts with its kind and its sender's epoch. */
final class Messenger {
    /** Tokens for a place. */
    static final byte TOKENS = 0;

    /** A collective: a subtree has arrived. */
    static final byte UP = 1;

    /** A collective: all ranks have arrived. */
    static final byte DOWN = 2;

    /** A collective: a part sent straight to the rank that it is for. */
    static final byte PART = 3;

    /** Flow control: the receiver has dealt with so many bytes. */
    static final byte CREDIT = 4;

    /** Flow control: nothing moves unless all credit is paid. This is the last kind that can wake a rank. */
    static final byte RELEASE = 5;

    /** Detection of rest: report when passive. */
    static final byte PROBE = 6;

    /** Detection of rest: the report. */
    static final byte REPLY = 7;

    /** The run is over, and the sender starts nothing that another rank could notice. Only {@link #FINAL} may follow. */
    static final byte END = 8;

    /** The sender has quit, but its {@link #END} has to wait for a collective. */
    static final byte QUIT = 9;

    /** To rank 0, after the end: tokens for the final invariants. */
    static final byte FINAL = 10;

    /** The bytes of the kind and the epoch. */
    private static final int HEAD = 5;

    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    final int rank;
    final int size;

    /** How many collectives this rank has finished. */
    int epoch;

    /** How many messages that can wake a rank it has sent and received. */
    long sent;

    long received;

    /** Packets that were polled before the rank existed. */
    final Queue<Packet> polledEarlier = new ArrayDeque<>();

    /** Of the code that runs as tokens arrive: their constructors, keys and labels. Null unless the run is traced or simulated. */
    @Nullable
    StepJournal journal;

    private final Transport transport;
    private final RankHost host;
    private final KnownTypes types;
    private final Encoder encoder;

    Messenger(Transport transport, RankHost host, KnownTypes types) {
        this.transport = transport;
        this.host = host;
        this.types = types;
        rank = transport.rank();
        size = transport.size();
        encoder = new Encoder(types);
    }

    static Encoder begin(Encoder out, byte kind) {
        out.writeByte(kind);
        out.writeInt(0);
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

    /** A decoder at the start of a message's body. */
    Decoder open(Message message) {
        Decoder in = new Decoder(types, message);
        in.readByte();
        in.readInt();
        return in;
    }

    void send(int target, Message message) {
        host.beforeSend();
        if (epochOf(message) != epoch) {
            INTS.set(message.bytes(), 1, epoch);
        }
        if (kindOf(message) <= RELEASE) {
            sent++;
        }
        transport.send(target, message);
    }

    void sendToOthers(Message message) {
        for (int target = 0; target < size; target++) {
            if (target != rank) {
                send(target, message);
            }
        }
    }

    void idle() {
        transport.idle();
    }

    @Nullable
    Packet poll() {
        Packet packet = polledEarlier.isEmpty() ? transport.poll() : polledEarlier.remove();
        if (packet != null && kindOf(packet.message()) <= RELEASE) {
            received++;
        }
        return packet;
    }
}
