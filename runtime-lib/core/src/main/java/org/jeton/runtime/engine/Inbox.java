package org.jeton.runtime.engine;

import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.transport.Packet;

/** Hands each message that a rank receives to the part that it is for. Guarded by the rank's lock. */
final class Inbox {
    /** Bounds a run of receives, so that a flood of packets cannot starve the starts. */
    private static final int RECEIVES_PER_STEP = 256;

    /** Packets sent after a collective that has yet to finish here. */
    private final List<Packet> early = new ArrayList<>();

    private final Rank rank;
    private final Messenger messenger;

    Inbox(Rank rank, Messenger messenger) {
        this.rank = rank;
        this.messenger = messenger;
    }

    /** For a rank whose steps a tool chooses: handles all messages that have come, and keeps the packets among them. */
    void receiveAll() {
        for (Packet packet = messenger.poll(); packet != null; packet = messenger.poll()) {
            dispatch(packet);
        }
    }

    /** Keeps packets until {@link #dispatchEarly}. */
    void holdEarly(List<Packet> packets) {
        early.addAll(packets);
    }

    void dispatchEarly() {
        if (!early.isEmpty()) {
            List<Packet> due = List.copyOf(early);
            early.clear();
            due.forEach(this::dispatch);
        }
    }

    /** Handles some of what has come, and tells whether that can have enabled anything. */
    boolean receive(Worker worker) {
        boolean received = false;
        // What wakes an idle rank is answered first: another poll would only add to the latency.
        boolean wasIdle = rank.agenda.isEmpty();
        for (int i = 0; i < RECEIVES_PER_STEP && (!wasIdle || rank.agenda.isEmpty()); i++) {
            Packet packet = messenger.poll();
            if (packet == null) {
                break;
            }
            worker.doing = -1;
            dispatch(packet);
            received |= Messenger.canWake(packet.message()) || rank.termination.hasBegun();
        }
        if (received && (worker.waiting || rank.hasDevices())) {
            rank.wakeOtherWorkers();
        }
        return received;
    }

    void dispatch(Packet packet) {
        Message message = packet.message();
        switch (Messenger.kindOf(message)) {
            case Messenger.TOKENS -> receiveTokens(packet);
            case Messenger.ROUND, Messenger.PART -> {
                rank.collective.receive(packet);
                rank.advanceCollective();
            }
            case Messenger.CREDIT ->
                rank.flow.credited(packet.source(), messenger.open(message).readLong());
            case Messenger.RELEASE -> rank.flow.release();
            case Messenger.CHECKPOINT -> rank.checkpointing.receive(message);
            case Messenger.PROBE, Messenger.REPLY -> rank.restCheck.rest().receive(message);
            default -> rank.termination.receive(packet);
        }
    }

    private void receiveTokens(Packet packet) {
        if (rank.termination.hasQuit()) {
            rank.termination.invariants.keep(packet);
        } else if (rank.pausing.stepper != null) {
            rank.pausing.stepper.hold(packet);
        } else if (messenger.isEarly(packet)) {
            early.add(packet);
        } else {
            append(packet.source(), packet.message());
        }
    }

    void append(int source, Message packet) {
        Place<?> place = rank.places.get(Messenger.placeOf(packet));
        messenger.unpack(packet, place, source);
        if (source != messenger.rank) {
            rank.flow.received(source, packet, place);
            if (rank.recorder != null) {
                rank.recorder.received(
                        source, Messenger.transitionOf(packet), place.index(), Messenger.countOf(packet));
            }
        }
    }
}
