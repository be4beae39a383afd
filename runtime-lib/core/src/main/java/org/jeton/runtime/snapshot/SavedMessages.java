package org.jeton.runtime.snapshot;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jeton.runtime.codec.ArrayPool;
import org.jeton.runtime.codec.Message;

/** Writes messages as their bytes and their blocks. */
public final class SavedMessages {
    private SavedMessages() {}

    public static void write(GraphWriter writer, Message message) throws IOException {
        writer.write(Arrays.copyOf(message.bytes(), message.length()));
        writer.write(new ArrayList<>(message.blocks()));
    }

    /** Its blocks may be a token's arrays or another message's, so it gets copies. */
    public static Message read(GraphReader reader, ArrayPool spares) throws IOException {
        byte[] bytes = reader.readPresent(byte[].class);
        List<?> blocks = reader.readPresent(List.class);
        return new Message(bytes, bytes.length, List.copyOf(blocks), false).detached(spares);
    }
}
