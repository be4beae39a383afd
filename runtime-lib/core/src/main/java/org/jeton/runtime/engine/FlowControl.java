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

    /** The last rank whose window has held a transition back, while any does; else -1. */
    int fullWindow = -1;

    private final Rank rank;
    private final Messenger messenger;
    private long window;

    /** Of all packets sent and received so far. */
    long weightMoved;

    /** By rank, for those that this one has exchanged tokens with. */
    private final Map<Integer, Account> accounts = new HashMap<>();

    private Account lastAccount = new Account(-1);

    /** The weight of what this rank has sent to another, and received from it, that no credit has been given for. */
    private static final class Account {
        final int rank;
        long unpaid;
        long owed;

        /** On the trace's clock, when the window first held a transition back. */
        long fullSince;

        Account(int rank) {
            this.rank = rank;
        }
    }

    /** By rank: the transitions that are held until its window opens. */
    private final Map<Integer, List<Integer>> waiting = new HashMap<>();

    /** The ranks that are owed a quarter of a window, each with the places that it has fed since. */
    private final Map<Integer, List<Place<?>>> creditors = new HashMap<>();

    FlowControl(Rank rank, Messenger messenger, RankHost host) {
        this.rank = rank;
        this.messenger = messenger;
        window = Math.max(128 << 10, (8 << 20) / messenger.size);

        limits = new PlaceLimits(rank, holds, host, () -> !waiting.isEmpty());
    }

    /** Lets the rank send and keep tokens without limit. This comes before its first step. */
    void switchOff() {
        window = Long.MAX_VALUE;
        limits.switchOff();
    }

    private Account accountOf(int other) {
        if (lastAccount.rank != other) {
            lastAccount = accounts.computeIfAbsent(other, Account::new);
        }
        return lastAccount;
    }

    /** Nothing in the run moves unless the full places take more, here and on the ranks below this one. */
    void release() {
        limits.extendAll();
        messenger.sendToChildren(messenger.begin(Messenger.RELEASE).finish());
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
        Account account = accountOf(target);
        if (account.unpaid > window) {
            int transition = Messenger.transitionOf(packet);
            List<Integer> held = waiting.computeIfAbsent(target, _ -> new ArrayList<>());
            if (held.isEmpty() && rank.recorder != null) {
                account.fullSince = rank.recorder.now();
            }
            fullWindow = target;
            if (!held.contains(transition)) {
                held.add(transition);
                holds.add(transition);
            }
        }
        long weight = weightOf(packet);
        account.unpaid += weight;
        weightMoved += weight;
    }

    void credited(int source, long bytes) {
        Account account = accountOf(source);
        account.unpaid -= bytes;
        List<Integer> held = account.unpaid > window || waiting.isEmpty() ? null : waiting.remove(source);
        if (held != null) {
            fullWindow = waiting.isEmpty() ? -1 : waiting.keySet().iterator().next();
            for (int transition : held) {
                holds.remove(transition);
                if (rank.recorder != null) {
                    rank.recorder.released(transition, source, account.fullSince);
                }
            }
        }
    }

    void received(int source, Message packet, Place<?> place) {
        Account account = accountOf(source);
        long weight = weightOf(packet);
        account.owed += weight;
        weightMoved += weight;
        if (account.owed >= window / 4) {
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
            Account account = accountOf(creditor.getKey());
            out.writeLong(account.owed);
            messenger.send(creditor.getKey(), out.finish());
            account.owed = 0;
            return true;
        });
        return opened;
    }
}
