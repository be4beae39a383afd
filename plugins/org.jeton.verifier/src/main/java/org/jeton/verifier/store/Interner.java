package org.jeton.verifier.store;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Numbers immutable values from 1, by their {@code equals}. Any thread may call. */
public final class Interner<T> {
    private final Map<T, Integer> numbers = new ConcurrentHashMap<>();
    private volatile @Nullable Object[] values = new Object[16];
    private int count;

    public int number(T value) {
        Integer known = numbers.get(value);
        return known != null ? known : numbers.computeIfAbsent(value, this::add);
    }

    private synchronized int add(T value) {
        @Nullable Object[] all = count + 1 < values.length ? values : Arrays.copyOf(values, 2 * values.length);
        all[++count] = value;
        values = all;
        return count;
    }

    @SuppressWarnings("unchecked") // Only a T is ever added.
    public T get(int number) {
        return (T) Objects.requireNonNull(values[number]);
    }
}
