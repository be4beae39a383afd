package org.jeton.runtime.engine;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jeton.runtime.codec.Decoder;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.transport.RankTree;

/**
 * Finds out that nothing can happen any more, by Mattern's four-counter method. When rank 0 has been idle it sends a wave of
 * probes down the {@link RankTree}. A rank replies with its subtree's message counts once it is passive and its children have
 * replied; so busy ranks pay next to nothing. If one wave counts as many messages received as the next counts sent, all ranks
 * were passive in between.
 */
final class RestDetector {
    /** What two waves can show. */
    enum Verdict {
        UNKNOWN,
        /** Nothing moves, but only because flow control holds some rank back. */
        THROTTLED,
        AT_REST,
        AT_REST_IN_COLLECTIVE
    }

    /** The longest that rank 0 waits between waves. */
    static final long MOST_PAUSE = TimeUnit.MILLISECONDS.toNanos(20);

    private static final long LEAST_PAUSE = TimeUnit.MICROSECONDS.toNanos(500);

    private final Messenger messenger;

    /** Whether a wave has come, and has yet to be answered. */
    private boolean probed;

    /** Whether it is a second wave, before which guards and filters are to be tried again. */
    private boolean confirming;

    /** Whether that has enabled a transition here since the last reply. */
    private boolean revived;

    // What the subtree has replied to the present wave.
    private int replies;
    private long sent;
    private long received;
    private boolean anyRevived;
    private boolean throttled;

    /** Of the ranks that wait in one collective of one group, the lowest. */
    private final Map<Meeting, Meeting> meetings = new HashMap<>();

    private long receivedBefore = -1;
    private long pause = LEAST_PAUSE;
    private long lastWave = System.nanoTime();

    RestDetector(Messenger messenger) {
        this.messenger = messenger;
    }

    /** Rank 0 is idle: starts a wave unless one is under way or, if it has to be patient, has just ended. */
    void suspect(boolean patient) {
        if (messenger.rank == 0 && !probed && (!patient || System.nanoTime() - lastWave >= pause)) {
            passOn(receivedBefore >= 0);
        }
    }

    private void passOn(boolean second) {
        probed = true;
        confirming = second;
        replies = 0;
        sent = 0;
        received = 0;
        anyRevived = false;
        throttled = false;
        meetings.clear();
        Encoder out = messenger.begin(Messenger.PROBE);
        out.writeBoolean(second);
        messenger.sendToChildren(out.finish());
    }

    void receive(Message message) {
        Decoder in = messenger.open(message);
        if (Messenger.kindOf(message) == Messenger.PROBE) {
            passOn(in.readBoolean());
            return;
        }
        replies++;
        count(in.readLong(), in.readLong(), in.readBoolean(), in.readBoolean());
        while (in.hasMore()) {
            note(Meeting.read(in));
        }
    }

    private void count(long moreSent, long moreReceived, boolean wasRevived, boolean heldBack) {
        sent += moreSent;
        received += moreReceived;
        anyRevived |= wasRevived;
        throttled |= heldBack;
    }

    private void note(Meeting meeting) {
        meetings.merge(
                new Meeting(0, meeting.group(), meeting.first(), meeting.signature()),
                meeting,
                (one, other) -> one.rank() < other.rank() ? one : other);
    }

    /** Whether {@link #passive} has something to do. */
    boolean isWanted() {
        return probed && replies == messenger.children.length;
    }

    /** Whether the rank must try every transition again before it calls itself passive. */
    boolean wantsRetry() {
        return confirming;
    }

    /** Trying again has enabled a transition. */
    void revived() {
        revived = true;
    }

    /** This rank can do nothing until a message comes, and {@link #isWanted} holds. */
    Verdict passive(boolean heldBack, Optional<Meeting> meeting) {
        count(messenger.sent, messenger.received, revived, heldBack);
        if (confirming) {
            meeting.ifPresent(this::note);
        }
        probed = false;
        revived = false;
        if (messenger.rank == 0) {
            return endWave();
        }
        Encoder out = messenger.begin(Messenger.REPLY);
        out.writeLong(sent);
        out.writeLong(received);
        out.writeBoolean(anyRevived);
        out.writeBoolean(throttled);
        for (Meeting waiting : meetings.values()) {
            waiting.write(out);
        }
        messenger.send(RankTree.parent(messenger.rank), out.finish());
        return Verdict.UNKNOWN;
    }

    private Verdict endWave() {
        lastWave = System.nanoTime();
        if (receivedBefore == sent && !anyRevived) {
            receivedBefore = -1;
            pause = LEAST_PAUSE;
            return throttled ? Verdict.THROTTLED : meetings.isEmpty() ? Verdict.AT_REST : Verdict.AT_REST_IN_COLLECTIVE;
        }
        boolean confirm = receivedBefore < 0 && sent == received;
        receivedBefore = confirm ? received : -1;
        pause = Math.min(MOST_PAUSE, 2 * pause);
        if (confirm) {
            passOn(true);
        }
        return Verdict.UNKNOWN;
    }

    /** After a verdict. Two members in different collectives never compare notes if a third stays away. */
    void requireAgreement() {
        List<Meeting> sorted = meetings.values().stream()
                .sorted(Comparator.comparingInt(Meeting::group)
                        .thenComparingInt(Meeting::first)
                        .thenComparingInt(Meeting::rank))
                .toList();
        for (int i = 1; i < sorted.size(); i++) {
            if (sorted.get(i - 1).clashesWith(sorted.get(i))) {
                throw sorted.get(i - 1).disagreement(sorted.get(i));
            }
        }
    }
}
