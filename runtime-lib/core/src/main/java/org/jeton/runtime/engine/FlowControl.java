package org.jeton.runtime.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.place.Place;

/**
 * Keeps a fast sender from filling a slow receiver's heap. A transition that sends to a rank whose window is full is
 * held until that rank gives credit. A receiver gives none to a rank that has fed a full place.
 */
final class FlowControl {
    private static final int BYTES_PER_PACKET = 96;
    private static final int BYTES_PER_TOKEN = 16;

    /** The header and the reference of an object inside a token, and its node in a collection. */
    private static final int BYTES_PER_PART = 48;

    final HeldTransitions holds = new HeldTransitions();
    final PlaceLimits limits;

    private final Messenger messenger;
    private long window;
    private final long[] unpaid;
    private final long[] owed;

    /** By rank: the transitions that are held until its window opens. */
    private final Map<Integer, List<Integer>> waiting = new HashMap<>();

    /** The ranks that are owed a quarter of a window, each with the places that it has fed since. */
    private final Map<Integer, List<Place<?>>> creditors = new HashMap<>();

    FlowControl(Rank rank, Messenger messenger, RankHost host) {
        this.messenger = messenger;
        window = Math.max(128 << 10, (8 << 20) / messenger.size);
        unpaid = new long[messenger.size];
        owed = new long[messenger.size];
        limits = new PlaceLimits(rank, holds, host, () -> !waiting.isEmpty());
    }

    /** Lets the rank send and keep tokens without limit. This comes before its first step. */
    void switchOff() {
        window = Long.MAX_VALUE;
        limits.switchOff();
    }

    /** What a packet's tokens will take on the heap, roughly. Both of its ends come to the same number. */
    private static long weightOf(Message packet) {
        return packet.size()
                + BYTES_PER_PACKET
                + (long) BYTES_PER_TOKEN * Messenger.countOf(packet)
                + (long) BYTES_PER_PART * Messenger.partsOf(packet);
    }

    /** Where a firing sends is known only once it has run, so it is the transition's next firing that waits. */
    void sent(int target, Message packet) {
        if (unpaid[target] > window) {
            int transition = Messenger.transitionOf(packet);
            List<Integer> held = waiting.computeIfAbsent(target, _ -> new ArrayList<>());
            if (!held.contains(transition)) {
                held.add(transition);
                holds.add(transition);
            }
        }
        unpaid[target] += weightOf(packet);
    }

    void credited(int source, long bytes) {
        unpaid[source] -= bytes;
        List<Integer> held = unpaid[source] > window || waiting.isEmpty() ? null : waiting.remove(source);
        if (held != null) {
            held.forEach(holds::remove);
        }
    }

    void received(int source, Message packet, Place<?> place) {
        owed[source] += weightOf(packet);
        if (owed[source] >= window / 4) {
            List<Place<?>> fed = creditors.computeIfAbsent(source, _ -> new ArrayList<>());
            if (!fed.contains(place)) {
                fed.add(place);
                limits.measureAgain(place);
            }
        }
        limits.received();
    }

    /** Whether {@link #consider} has something to look after. */
    boolean isDue() {
        return !creditors.isEmpty() || limits.anyFull();
    }

    /** Opens the places that have room again, and pays what can be paid. Tells whether a transition was let go. */
    boolean consider(Worker worker) {
        boolean opened = limits.anyFull() && limits.consider(worker);
        creditors.entrySet().removeIf(creditor -> {
            if (limits.anyFull() && creditor.getValue().stream().anyMatch(limits::isFull)) {
                return false;
            }
            Encoder out = messenger.begin(Messenger.CREDIT);
            out.writeLong(owed[creditor.getKey()]);
            messenger.send(creditor.getKey(), out.finish());
            owed[creditor.getKey()] = 0;
            return true;
        });
        return opened;
    }
}
