package org.jeton.runtime.place;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jeton.runtime.codec.Decoder;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.codec.Scalar;
import org.jeton.runtime.snapshot.GraphReader;
import org.jeton.runtime.snapshot.GraphWriter;
import org.jeton.runtime.snapshot.SnapshotInput;
import org.jeton.runtime.snapshot.SnapshotOutput;
import org.jspecify.annotations.Nullable;

/**
 * One rank's queue for one place. A token is addressed by its slot, which holds until the place next changes. Tokens
 * of a primitive type are kept unboxed, and reached by the accessors named after that type.
 */
public abstract sealed class Place<T> permits Fifo, IndexedPlace {
    /** The slot of no token. */
    public static final int NONE = -1;

    static final int FIRST_CAPACITY = 4;
    static final int MAX_TOKENS = 1 << 30;

    private static final long[] NO_BITS = {};
    private static final Object[] NO_OBJECTS = {};

    final @Nullable Scalar scalar;
    long[] bits;

    @Nullable
    Object[] objects;

    /** A token that comes while the place holds this many is reported to the listener. */
    int mark = Integer.MAX_VALUE;

    private final String name;
    private final TokenType<T> type;
    private ChangeWaiter[] sleepers = new ChangeWaiter[2];
    private int sleeping;
    private @Nullable WakeFlags flags;
    private int ownFlags;
    private @Nullable IntConsumer arrivals;
    private @Nullable Consumer<Place<?>> markListener;
    private int index;
    private int ownRank;
    private long firstOwned = Long.MAX_VALUE;

    Place(String name, TokenType<T> type) {
        this.name = name;
        this.type = type;
        scalar = type.scalar();
        bits = scalar == null ? NO_BITS : new long[FIRST_CAPACITY];
        objects = scalar == null ? new Object[FIRST_CAPACITY] : NO_OBJECTS;
    }

    /** Tells the place its number in the net, and its rank. */
    public final void locate(int number, int rank) {
        index = number;
        ownRank = rank;
    }

    public final String name() {
        return name;
    }

    public final int index() {
        return index;
    }

    public final TokenType<T> type() {
        return type;
    }

    public abstract int size();

    public abstract boolean isEmpty();

    /** The slot of the first token, or {@link #NONE}. */
    public abstract int first();

    /** The slot after this one, or {@link #NONE}. */
    public abstract int next(int slot);

    public abstract void remove(int slot);

    /** A number that no other token of this place ever has; negative for {@link #NONE}. */
    public abstract long identity(int slot);

    /** A number that grows with every change. */
    public abstract long version();

    /** A number that grows whenever the first {@code count} tokens may have changed. */
    public abstract long frontVersion(int count);

    /** Some of the tokens, the last among them, for a place of objects that is not empty. */
    abstract List<Object> sample(int most);

    /** Says that nothing else can reach the arrays of the tokens that come from now on. */
    public final void ownLaterTokens() {
        firstOwned = (version() + size()) / 2;
    }

    /** False for {@link #NONE}. */
    public final boolean owns(int slot) {
        return identity(slot) >= firstOwned;
    }

    /** Makes its {@code filter} and {@code search} lines judge every token again. */
    public void forgetVerdicts() {}

    /** Asks for a call before each token that comes while the place holds at least {@link #markAt} tokens. */
    public final void onMark(Consumer<Place<?>> listener) {
        markListener = listener;
    }

    public void markAt(int tokens) {
        mark = tokens;
    }

    final void checkMark() {
        if (markListener != null && size() >= mark) {
            markListener.accept(this);
        }
    }

    /** Gives a free slot, growing the arrays if need be. */
    abstract int allocate();

    /** Puts a filled slot into the queue. */
    abstract void link(int slot, int source);

    @SuppressWarnings({"unchecked", "NullAway"}) // A slot in use holds a T.
    public final T get(int slot) {
        return (T) (scalar == null ? objects[slot] : scalar.box(bits[slot]));
    }

    public final boolean getBoolean(int slot) {
        return bits[slot] != 0;
    }

    public final byte getByte(int slot) {
        return (byte) bits[slot];
    }

    public final short getShort(int slot) {
        return (short) bits[slot];
    }

    public final char getChar(int slot) {
        return (char) bits[slot];
    }

    public final int getInt(int slot) {
        return (int) bits[slot];
    }

    public final long getLong(int slot) {
        return bits[slot];
    }

    public final float getFloat(int slot) {
        return Float.intBitsToFloat((int) bits[slot]);
    }

    public final double getDouble(int slot) {
        return Double.longBitsToDouble(bits[slot]);
    }

    /** Appends a token made on this rank. */
    public final void add(T token) {
        add(token, ownRank);
    }

    public final void add(T token, int source) {
        if (scalar == null) {
            int slot = allocate();
            objects[slot] = Tokens.present(token);
            arrive(slot, source);
        } else {
            addBits(scalar.unbox(Tokens.present(token)), source);
        }
    }

    public final void addBoolean(boolean token) {
        addBits(token ? 1 : 0, ownRank);
    }

    /** Appends a {@code byte}, {@code short}, {@code char}, {@code int} or {@code long}. */
    public final void addWhole(long token) {
        addBits(token, ownRank);
    }

    public final void addFloat(float token) {
        addBits(Float.floatToRawIntBits(token), ownRank);
    }

    public final void addDouble(double token) {
        addBits(Double.doubleToRawLongBits(token), ownRank);
    }

    private void addBits(long token, int source) {
        int slot = allocate();
        bits[slot] = token;
        arrive(slot, source);
    }

    private void arrive(int slot, int source) {
        link(slot, source);
        if (arrivals != null) {
            arrivals.accept(slot);
        }
    }

    /** Asks for a call with the slot of every token that comes. */
    public final void onArrival(IntConsumer listener) {
        arrivals = arrivals == null ? listener : arrivals.andThen(listener);
    }

    /** Appends the very tokens of another queue of this type. */
    public final void addAll(Fifo<T> tokens) {
        for (int slot = tokens.first(); slot != NONE; slot = tokens.next(slot)) {
            if (scalar == null) {
                add(tokens.get(slot));
            } else {
                addBits(tokens.bits[slot], ownRank);
            }
        }
    }

    public final void write(Encoder out, int slot) {
        if (scalar == null) {
            try {
                type.codec().write(out, get(slot));
            } catch (RunException e) {
                // From deep inside a token, the stack trace would not reach down to the net's line.
                e.fillInStackTrace();
                throw e;
            }
        } else {
            scalar.writeBits(out, bits[slot]);
        }
    }

    /** Appends the next token of a packet. */
    public final void read(Decoder in, int source) {
        if (scalar == null) {
            add(type.codec().read(in), source);
        } else {
            addBits(scalar.readBits(in), source);
        }
    }

    final int grownCapacity(int capacity) {
        if (capacity >= MAX_TOKENS) {
            throw new RunException("place " + name + " holds more than " + MAX_TOKENS + " tokens");
        }
        return 2 * capacity;
    }

    final void enlist(ChangeWaiter sleeper) {
        if (sleeping == sleepers.length) {
            sleepers = Arrays.copyOf(sleepers, 2 * sleeping);
        }
        // The same sleeper mostly comes back to the same index, and a load is cheaper than a store's write barrier.
        if (sleepers[sleeping] != sleeper) {
            sleepers[sleeping] = sleeper;
        }
        sleeping++;
    }

    /** Adds to the flags that every change raises. All of one place's are in one set. */
    public final void raiseOnChange(WakeFlags set, int more) {
        flags = set;
        ownFlags |= more;
    }

    final void changed() {
        if (flags != null) {
            flags.raise(ownFlags);
            return;
        }
        while (sleeping > 0) {
            sleepers[--sleeping].rouse();
        }
    }

    /** Writes its tokens, with their sources if it knows those. */
    public final void save(GraphWriter writer) throws IOException {
        SnapshotOutput out = writer.out();
        out.writeInt(size());
        out.writeBoolean(this instanceof IndexedPlace);
        for (int slot = first(); slot != NONE; slot = next(slot)) {
            if (this instanceof IndexedPlace<T> indexed) {
                out.writeInt(indexed.source(slot));
            }
            if (scalar == null) {
                writer.write(objects[slot]);
            } else {
                out.writeLong(bits[slot]);
            }
        }
    }

    /** Replaces its tokens by those that {@link #save} wrote. */
    @SuppressWarnings("unchecked") // The place had the same type then.
    public final void restore(GraphReader reader) throws IOException {
        while (!isEmpty()) {
            remove(first());
        }
        SnapshotInput in = reader.in();
        int size = in.readInt();
        boolean hasSources = in.readBoolean();
        for (int left = size; left > 0; left--) {
            int source = hasSources ? in.readInt() : ownRank;
            if (scalar == null) {
                add((T) reader.readPresent(Object.class), source);
            } else {
                addBits(in.readLong(), source);
            }
        }
    }
}
