package org.jeton.runtime.engine;

import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.place.Place;

/**
 * Keeps a fast sender from filling a slow receiver's heap. A rank starts nothing while it has more than a window of
 * bytes out to some rank without credit. A receiver withholds credit while received tokens crowd its places. It pays
 * regardless when the whole run is stuck, or when its places have not shrunk for a while, so a net that needs all those
 * tokens at once still gets them.
 */
final class FlowControl {
    private static final int BYTES_PER_PACKET = 96;
    private static final int BYTES_PER_TOKEN = 16;
    private static final long NOTABLE_BYTES = 64 << 10;
    private static final long MOST_BACKLOG = 256L << 20;
    private static final long FIRST_PATIENCE = TimeUnit.MILLISECONDS.toNanos(250);
    private static final long MOST_PATIENCE = TimeUnit.SECONDS.toNanos(4);

    private final Post post;
    private long window;
    private final long allowedBacklog;
    private final long[] unpaid;
    private final long[] owed;

    /** By place: the sizes of the tokens it has received, and how many they were. */
    private final long[] bytesIn;

    private final long[] tokensIn;
    private final Set<Place<?>> crowded = new HashSet<>();
    private int exceeded;
    private boolean due;
    private long lowestBacklog = Long.MAX_VALUE;
    private long lastShrunk;
    private long patience = FIRST_PATIENCE;

    FlowControl(Post post, int places, int ranksInProcess) {
        this.post = post;
        window = Math.max(128 << 10, (8 << 20) / post.size);
        allowedBacklog = Math.min(MOST_BACKLOG, Runtime.getRuntime().maxMemory() / 8 / ranksInProcess);
        unpaid = new long[post.size];
        owed = new long[post.size];
        bytesIn = new long[places];
        tokensIn = new long[places];
    }

    /** Lets the rank send without limit. This comes before its first packet. */
    void switchOff() {
        window = Long.MAX_VALUE;
    }

    /** Whether this rank must start nothing for now. */
    boolean isThrottled() {
        return exceeded > 0;
    }

    /** Whether this rank has credit to pay, so that {@link #consider} should be called now and then. */
    boolean isDue() {
        return due;
    }

    void sent(int target, Message packet) {
        changeUnpaid(target, packet.size() + BYTES_PER_PACKET);
    }

    void credited(int source, long bytes) {
        changeUnpaid(source, -bytes);
    }

    private void changeUnpaid(int rank, long bytes) {
        exceeded -= unpaid[rank] > window ? 1 : 0;
        unpaid[rank] += bytes;
        exceeded += unpaid[rank] > window ? 1 : 0;
    }

    void received(int source, Message packet, Place<?> place, int tokens) {
        long size = packet.size();
        owed[source] += size + BYTES_PER_PACKET;
        due |= owed[source] >= window / 4;
        bytesIn[place.index()] += size;
        tokensIn[place.index()] += tokens;
        if (place.size() * (size + BYTES_PER_TOKEN) > NOTABLE_BYTES) {
            crowded.add(place);
            lowestBacklog = Long.MAX_VALUE;
        }
    }

    void consider() {
        long backlog = backlog();
        if (backlog <= allowedBacklog) {
            pay();
        } else if (backlog < lowestBacklog) {
            lowestBacklog = backlog;
            lastShrunk = System.nanoTime();
        } else if (System.nanoTime() - lastShrunk > patience) {
            patience = Math.min(MOST_PATIENCE, 2 * patience);
            pay();
        }
    }

    private long backlog() {
        long backlog = 0;
        for (Iterator<Place<?>> places = crowded.iterator(); places.hasNext(); ) {
            Place<?> place = places.next();
            backlog += place.size() * (bytesIn[place.index()] / tokensIn[place.index()] + BYTES_PER_TOKEN);
            if (place.isEmpty()) {
                places.remove();
            }
        }
        return backlog;
    }

    void pay() {
        for (int source = 0; source < owed.length; source++) {
            if (owed[source] >= window / 4) {
                Encoder out = post.begin(Post.CREDIT);
                out.writeLong(owed[source]);
                post.send(source, out.finish());
                owed[source] = 0;
            }
        }
        due = false;
        lowestBacklog = Long.MAX_VALUE;
    }
}
