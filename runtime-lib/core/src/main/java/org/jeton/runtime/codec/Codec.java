package org.jeton.runtime.codec;

/** Writes and reads the non-null values of one type. Codecs have no state, so any thread may use them. */
public interface Codec<T> {
    void write(Encoder out, T value);

    T read(Decoder in);
}
