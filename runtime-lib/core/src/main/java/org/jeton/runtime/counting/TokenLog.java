package org.jeton.runtime.counting;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.KnownTypes;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.state.BinaryText;

/** Copies the tokens that come to previewed places. Any thread may drain it. */
public final class TokenLog {
    /** What a token counts as at least, so that many small ones cost no more time than a few large ones. */
    private static final int LEAST_BYTES = 128;

    /** Hears a batch. */
    public interface Listener {
        void token(int place, Message token);

        /** A token of the place could not be copied, so neither it nor any later one is there. */
        void failure(int place, String reason);
    }

    private final KnownTypes types;
    private final RateLimit limit;
    private ByteBatch pending = new ByteBatch();
    private final Set<Place<?>> failed = new HashSet<>();
    private Encoder encoder;
    private long skipped;

    public TokenLog(KnownTypes types, RateLimit limit) {
        this.types = types;
        this.limit = limit;
        encoder = new Encoder(types);
    }

    /** The steps of the places' ranks must not overlap. */
    public void follow(Place<?> place) {
        place.onArrival(slot -> {
            if (!limit.isLeft()) {
                skipped++;
            } else if (!failed.contains(place)) {
                copy(place, slot);
            }
        });
    }

    private void copy(Place<?> place, int slot) {
        try {
            place.write(encoder, slot);
            Message token = encoder.finish();
            limit.spend(Math.max(LEAST_BYTES, token.length()));
            put(place.index(), token.bytes(), token.length());
        } catch (RuntimeException | StackOverflowError e) {
            failed.add(place);
            encoder = new Encoder(types);
            byte[] reason = (e instanceof RunException ? String.valueOf(e.getMessage()) : e.toString())
                    .getBytes(StandardCharsets.UTF_8);
            put(~place.index(), reason, reason.length);
        }
    }

    private synchronized void put(int place, byte[] bytes, int length) {
        pending.add(place);
        pending.add(bytes, length);
    }

    /** Takes what has come since the last call; that may be nothing. */
    public byte[] drain() {
        ByteBatch full;
        synchronized (this) {
            full = pending;
            pending = new ByteBatch();
        }
        ByteArrayOutputStream batch = new ByteArrayOutputStream();
        full.writeTo(batch);
        return batch.toByteArray();
    }

    /** How many tokens it has left out, for the rate limit. */
    public long skipped() {
        return skipped;
    }

    public static void read(byte[] batch, Listener listener) throws IOException {
        for (DataInputStream in = BinaryText.reading(batch); in.available() > 0; ) {
            int place = in.readInt();
            byte[] bytes = BinaryText.readBytes(in);
            if (place < 0) {
                listener.failure(~place, new String(bytes, StandardCharsets.UTF_8));
            } else {
                listener.token(place, new Message(bytes, bytes.length));
            }
        }
    }
}
