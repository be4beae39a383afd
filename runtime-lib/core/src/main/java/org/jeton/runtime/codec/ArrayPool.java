package org.jeton.runtime.codec;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A few arrays that a rank's code can no longer reach, for its next copies. Filling one that is still in the processor's
 * cache is several times as fast as filling a new one. Any thread may use it.
 */
public final class ArrayPool {
    private static final int MOST_ARRAYS = 16;

    /** The newest last. */
    private final List<Object> spares = new ArrayList<>();

    private final long mostBytes;
    private long bytes;

    /** For one of so many ranks in this JVM, whose pools together keep at most a sixteenth of its heap. */
    public ArrayPool(int ranks) {
        mostBytes = Runtime.getRuntime().maxMemory() / 16 / ranks;
    }

    /** Takes an array of a numeric type that nothing else refers to. */
    public void give(Object array) {
        long size = ArrayBlocks.byteSize(array);
        if (size >= ArrayBlocks.LEAST_BYTES && size <= mostBytes) {
            keep(array, size);
        }
    }

    /** Takes a message's blocks, if they are its own. */
    public void giveBlocksOf(Message message) {
        for (int i = 0; message.owned() && i < message.blocks().size(); i++) {
            give(message.blocks().get(i));
        }
    }

    private synchronized void keep(Object array, long size) {
        while (spares.size() == MOST_ARRAYS || bytes + size > mostBytes) {
            bytes -= ArrayBlocks.byteSize(spares.removeFirst());
        }
        spares.add(array);
        bytes += size;
    }

    private int indexOf(Class<?> element, int length) {
        int index = spares.size() - 1;
        while (index >= 0
                && !(spares.get(index).getClass().getComponentType() == element
                        && Array.getLength(spares.get(index)) == length)) {
            index--;
        }
        return index;
    }

    private synchronized @Nullable Object find(Class<?> element, int length) {
        int index = indexOf(element, length);
        if (index < 0) {
            return null;
        }
        bytes -= ArrayBlocks.byteSize(spares.get(index));
        return spares.remove(index);
    }

    /** An array with any content. */
    public Object take(Class<?> element, int length) {
        Object spare = find(element, length);
        return spare == null ? Array.newInstance(element, length) : spare;
    }

    /** Makes an array ahead of time, unless there is one or it would be too large to keep. */
    public synchronized void prepare(Class<?> element, int length) {
        if (indexOf(element, length) < 0 && (long) length * ArrayBlocks.widthOf(element) <= mostBytes) {
            give(Array.newInstance(element, length));
        }
    }

    Object copyOf(Object array) {
        int length = Array.getLength(array);
        Object spare = find(array.getClass().getComponentType(), length);
        if (spare == null) {
            return ArrayBlocks.copy(array);
        }
        System.arraycopy(array, 0, spare, 0, length);
        return spare;
    }
}
