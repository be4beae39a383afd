package org.jeton.verifier.store;

import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** Remembers what a function of some numbers gave. It has a fixed size, and forgets on a collision. Any thread may call. */
public final class Memo<V> {
    @SuppressWarnings("ArrayRecordComponent") // Entries are never compared.
    private record Entry<V>(int[] key, V value) {}

    private final AtomicReferenceArray<@Nullable Entry<V>> entries;
    private final int shift;

    /** Holds up to two to the power of {@code bits} results. */
    public Memo(int bits) {
        entries = new AtomicReferenceArray<>(1 << bits);
        shift = Long.SIZE - bits;
    }

    /** The result for the first {@code length} numbers of an array. */
    public @Nullable V get(int[] key, int length) {
        int at = slot(key, length);
        Entry<V> entry = entries.getAcquire(at);
        if (!matches(entry, key, length)) {
            entry = entries.getAcquire(at ^ 1);
            if (!matches(entry, key, length)) {
                return null;
            }
        }
        return Objects.requireNonNull(entry).value;
    }

    public V put(int[] key, int length, V value) {
        int at = slot(key, length);
        Entry<V> older = entries.getAndSet(at, new Entry<>(Arrays.copyOf(key, length), value));
        if (older != null) {
            entries.setRelease(at ^ 1, older);
        }
        return value;
    }

    private boolean matches(@Nullable Entry<V> entry, int[] key, int length) {
        if (entry == null || entry.key.length != length) {
            return false;
        }
        for (int i = 0; i < length; i++) {
            if (entry.key[i] != key[i]) {
                return false;
            }
        }
        return true;
    }

    private int slot(int[] key, int length) {
        long hash = length;
        for (int i = 0; i < length; i++) {
            hash = (Long.rotateLeft(hash, 23) + key[i]) * 0x9E3779B97F4A7C15L;
        }
        return (int) (hash >>> shift);
    }
}
