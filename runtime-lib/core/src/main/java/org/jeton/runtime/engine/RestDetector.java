package org.jeton.runtime.engine;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.jeton.runtime.codec.Codecs;
import org.jeton.runtime.codec.Decoder;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.Message;

/**
 * Finds out that nothing can happen any more, by Mattern's four-counter method. When rank 0 has been idle it sends a
 * wave of probes, and each rank replies with its message counts once it is passive; so busy ranks pay nothing. If one
 * wave counts as many messages received as the next counts sent, all ranks were passive in between.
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
    private boolean probed;

    /** Whether the probe is of a second wave, before which guards and filters are to be tried again. */
    private boolean confirming;

    /** Whether that has enabled a transition here since the last reply, and on rank 0, on any rank in this wave. */
    private boolean revived;

    private boolean anyRevived;

    private boolean waveUnderWay;
    private int replies;
    private long sent;
    private long received;
    private long receivedBefore = -1;
    private boolean throttled;
    private final SortedMap<Integer, String> collectives = new TreeMap<>();
    private long pause = LEAST_PAUSE;
    private long lastWave = System.nanoTime();

    RestDetector(Messenger messenger) {
        this.messenger = messenger;
    }

    /** Rank 0 is idle: starts a wave unless one is under way or, if it has to be patient, has just ended. */
    void suspect(boolean patient) {
        if (messenger.rank == 0 && !waveUnderWay && (!patient || System.nanoTime() - lastWave >= pause)) {
            startWave();
        }
    }

    private void startWave() {
        waveUnderWay = true;
        probed = true;
        confirming = receivedBefore >= 0;
        anyRevived = false;
        replies = 0;
        sent = 0;
        received = 0;
        throttled = false;
        collectives.clear();
        Encoder out = messenger.begin(Messenger.PROBE);
        out.writeBoolean(confirming);
        messenger.sendToOthers(out.finish());
    }

    void receive(int source, Message message) {
        if (Messenger.kindOf(message) == Messenger.PROBE) {
            probed = true;
            confirming = messenger.open(message).readBoolean();
        } else {
            Decoder in = messenger.open(message);
            anyRevived |= in.readBoolean();
            count(source, in.readLong(), in.readLong(), in.readBoolean(), Codecs.STRING.read(in));
        }
    }

    /** Whether {@link #passive} has something to do. */
    boolean isWanted() {
        return probed || (waveUnderWay && replies == messenger.size);
    }

    /** Whether the rank must try every transition again before it calls itself passive. */
    boolean wantsRetry() {
        return probed && confirming;
    }

    /** Trying again has enabled a transition. */
    void revived() {
        revived = true;
    }

    /** This rank can do nothing until a message comes. */
    Verdict passive(boolean heldBack, String collective) {
        if (probed) {
            probed = false;
            if (messenger.rank == 0) {
                anyRevived |= revived;
                count(0, messenger.sent, messenger.received, heldBack, collective);
            } else {
                Encoder out = messenger.begin(Messenger.REPLY);
                out.writeBoolean(revived);
                out.writeLong(messenger.sent);
                out.writeLong(messenger.received);
                out.writeBoolean(heldBack);
                Codecs.STRING.write(out, collective);
                messenger.send(0, out.finish());
            }
            revived = false;
        }
        return waveUnderWay && replies == messenger.size ? endWave() : Verdict.UNKNOWN;
    }

    private void count(int rank, long rankSent, long rankReceived, boolean heldBack, String collective) {
        replies++;
        sent += rankSent;
        received += rankReceived;
        throttled |= heldBack;
        if (!collective.isEmpty()) {
            collectives.put(rank, collective);
        }
    }

    private Verdict endWave() {
        waveUnderWay = false;
        lastWave = System.nanoTime();
        if (receivedBefore == sent && !anyRevived) {
            receivedBefore = -1;
            pause = LEAST_PAUSE;
            return verdict();
        }
        boolean confirm = receivedBefore < 0 && sent == received;
        receivedBefore = confirm ? received : -1;
        pause = Math.min(MOST_PAUSE, 2 * pause);
        if (confirm) {
            startWave();
        }
        return Verdict.UNKNOWN;
    }

    private Verdict verdict() {
        if (throttled) {
            return Verdict.THROTTLED;
        }
        if (collectives.isEmpty()) {
            return Verdict.AT_REST;
        }
        // Two ranks in different collectives never compare notes if a rank between them in the tree stays away.
        Map.Entry<Integer, String> first = collectives.firstEntry();
        collectives.forEach((rank, signature) -> {
            if (!signature.equals(first.getValue())) {
                throw Collective.disagreement(first.getKey(), first.getValue(), rank, signature);
            }
        });
        return Verdict.AT_REST_IN_COLLECTIVE;
    }
}
