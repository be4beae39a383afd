package org.jeton.tracelog.run;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.stream.LongStream;
import org.jeton.tracelog.Value;

/** The values of one name, for each firing that has one. */
public final class FiringValues {
    /** The names that analyses know. */
    public static final String TASK = "task";

    public static final String ITERATION = "iteration";

    private static final int MISSING = 0;
    private static final int FLAG = 1;
    private static final int WHOLE = 2;
    private static final int REAL = 3;
    private static final int TEXT = 4;

    /** Four bits for each firing. */
    private final Column kinds;

    private final Column contents;

    /** For each text: its hash, its length, and its bytes. */
    private final Column texts;

    private int count;
    private boolean numeric = true;

    FiringValues(Store store) {
        kinds = store.column();
        contents = store.column();
        texts = store.column();
    }

    void set(int firing, Value value) {
        switch (value) {
            case Value.Missing _ -> {}
            case Value.Flag(boolean flag) -> set(firing, FLAG, flag ? 1 : 0);
            case Value.Whole(long whole) -> set(firing, WHOLE, whole);
            case Value.Real(double real) -> set(firing, REAL, Double.doubleToLongBits(real));
            case Value.Text(String text) -> set(firing, TEXT, keep(text));
        }
    }

    private void set(int firing, int kind, long content) {
        count += has(firing) ? 0 : 1;
        numeric &= kind != TEXT;
        int shift = 4 * (firing & 15);
        kinds.set(firing >>> 4, (kinds.get(firing >>> 4) & ~(15L << shift)) | ((long) kind << shift));
        contents.set(firing, content);
    }

    private long keep(String text) {
        long address = texts.size();
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        texts.add(hash(text));
        texts.add(bytes.length);
        ByteBuffer padded = ByteBuffer.allocate(bytes.length + Long.BYTES).put(0, bytes);
        while (padded.position() < bytes.length) {
            texts.add(padded.getLong());
        }
        return address;
    }

    /** FNV-1a. */
    private static long hash(String text) {
        long hash = 0xcbf29ce484222325L;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * 0x100000001b3L;
        }
        return hash;
    }

    private int kind(int firing) {
        return (int) (kinds.get(firing >>> 4) >>> (4 * (firing & 15))) & 15;
    }

    /** How many firings have one. */
    public int count() {
        return count;
    }

    /** Whether none is a text. */
    public boolean isNumeric() {
        return numeric;
    }

    public boolean has(int firing) {
        return kind(firing) != MISSING;
    }

    public Value get(int firing) {
        long content = contents.get(firing);
        return switch (kind(firing)) {
            case FLAG -> new Value.Flag(content != 0);
            case WHOLE -> new Value.Whole(content);
            case REAL -> new Value.Real(Double.longBitsToDouble(content));
            case TEXT -> new Value.Text(text(content));
            default -> new Value.Missing();
        };
    }

    /** NaN for a text, or if the firing has none. */
    public double number(int firing) {
        return switch (kind(firing)) {
            case FLAG, WHOLE -> (double) contents.get(firing);
            case REAL -> Double.longBitsToDouble(contents.get(firing));
            default -> Double.NaN;
        };
    }

    /** Equal for values that read the same, and for others all but never. */
    public long key(int firing) {
        long content = contents.get(firing);
        return switch (kind(firing)) {
            case WHOLE -> content;
            case TEXT -> texts.get(content);
            default -> hash(get(firing).text());
        };
    }

    /** Whether a firing's value reads as a text does; {@code keys} are those of {@link #keysOf}. */
    public boolean isAmong(int firing, long[] keys) {
        return has(firing) && Arrays.binarySearch(keys, key(firing)) >= 0;
    }

    /** The keys that values which read as these texts can have, in order. */
    public static long[] keysOf(Collection<String> shown) {
        return shown.stream()
                .flatMapToLong(text -> text.matches("-?\\d{1,19}") && new BigInteger(text).bitLength() < Long.SIZE
                        ? LongStream.of(hash(text), Long.parseLong(text))
                        : LongStream.of(hash(text)))
                .sorted()
                .toArray();
    }

    private String text(long address) {
        int length = (int) texts.get(address + 1);
        ByteBuffer bytes = ByteBuffer.allocate(length + Long.BYTES);
        for (long at = address + 2; bytes.position() < length; at++) {
            bytes.putLong(texts.get(at));
        }
        return new String(bytes.array(), 0, length, StandardCharsets.UTF_8);
    }
}
