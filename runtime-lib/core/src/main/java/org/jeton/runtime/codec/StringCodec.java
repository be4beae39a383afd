package org.jeton.runtime.codec;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Latin-1 where it will do, else UTF-16 code units, which unlike UTF-8 keep an unpaired surrogate. */
final class StringCodec implements Codec<String> {
    @Override
    public void write(Encoder out, String text) {
        int seen = 0;
        for (int i = 0; i < text.length(); i++) {
            seen |= text.charAt(i);
        }
        boolean narrow = seen <= 0xff;
        out.writeBoolean(narrow);
        if (narrow) {
            out.room(text.length(), 1).put(text.getBytes(StandardCharsets.ISO_8859_1));
        } else {
            out.room(text.length(), 2).asCharBuffer().put(text);
        }
    }

    @Override
    @SuppressWarnings("ByteBufferBackingArray") // The decoder's buffers wrap its array from offset 0.
    public String read(Decoder in) {
        if (in.readBoolean()) {
            ByteBuffer text = in.elements(1);
            return new String(text.array(), text.position(), text.remaining(), StandardCharsets.ISO_8859_1);
        }
        return in.elements(2).asCharBuffer().toString();
    }
}
