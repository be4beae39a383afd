package org.jeton.runtime.net;

import org.jeton.runtime.Context;
import org.jeton.runtime.codec.ArrayPool;
import org.jeton.runtime.codec.Decoder;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.place.Fifo;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.replay.Journal;
import org.jeton.runtime.trace.FiringNotes;
import org.jspecify.annotations.Nullable;

/** A worker's way to the other ranks. */
public interface Outbox {
    Context context();

    /** The worker's own, empty encoder. */
    Encoder encoder();

    /** The same for one part of a collective, whose large arrays need not be copied until it is sent or detached. */
    default Encoder partEncoder() {
        return encoder();
    }

    Decoder decoder(Message message);

    ArrayPool spares();

    /** Makes tokens a packet for a place. Their large arrays are not copied until it is sent or detached. */
    Message pack(Place<?> place, Fifo<?> tokens);

    /** Sends a packet; to the own rank, that appends its tokens at once. Only a finish may call this. */
    void send(int rank, Message packet);

    /** Null unless the run is traced. */
    @Nullable
    FiringNotes notes();

    /** Null unless the run is traced or simulated. */
    default @Nullable Journal journal() {
        return null;
    }
}
