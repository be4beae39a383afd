package org.jeton.runtime.opencl;

import java.lang.ref.Cleaner;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntSupplier;
import org.jocl.CL;
import org.jocl.cl_mem;

/** What this process holds of one device's memory, and how it makes room there. Any thread may use it. */
final class DeviceMemory {
    /** A piece of the device's memory. */
    record Buffer(cl_mem memory, long bytes) {}

    /** So that no thread is started for a run without a {@code DeviceArray}. */
    private static final class Collector {
        static final Cleaner CLEANER = Cleaner.create();
    }

    private final long capacity;
    private final AtomicLong held = new AtomicLong();
    private final Set<SpareBuffers> spares = ConcurrentHashMap.newKeySet();

    /** How to free each buffer that lives as long as an object. */
    private final Map<WeakReference<Object>, Cleaner.Cleanable> owned = new ConcurrentHashMap<>();

    /** What must be held before room is made ahead of a failure again. */
    private volatile long crowded;

    /** {@code capacity} is zero if it is unknown. */
    DeviceMemory(long capacity) {
        this.capacity = capacity == 0 ? Long.MAX_VALUE : capacity;
        crowded = this.capacity;
    }

    SpareBuffers newSpares() {
        SpareBuffers buffers = new SpareBuffers(this);
        spares.add(buffers);
        return buffers;
    }

    /** Comes before an allocation, since a driver for processors never refuses one: the system would end the process. */
    void expect(long bytes) {
        if (held.get() + bytes > crowded) {
            reclaim();
            // A driver that can swap lets live arrays exceed the capacity, and then not every allocation is worth a
            // collection.
            crowded = Math.max(capacity, held.get() + held.get() / 4);
        }
    }

    Buffer add(cl_mem memory, long bytes) {
        held.addAndGet(bytes);
        return new Buffer(memory, bytes);
    }

    void release(Buffer buffer) {
        CL.clReleaseMemObject(buffer.memory);
        held.addAndGet(-buffer.bytes);
    }

    /** Has a buffer freed when its owner is gone, or earlier through the result. */
    Cleaner.Cleanable releaseWith(Object owner, Buffer buffer) {
        WeakReference<Object> key = new WeakReference<>(owner);
        Cleaner.Cleanable release = Collector.CLEANER.register(owner, () -> free(key, buffer));
        owned.put(key, release);
        return release;
    }

    private void free(WeakReference<Object> key, Buffer buffer) {
        release(buffer);
        owned.remove(key);
    }

    /** Makes a call, and once more with all the room that can be had if it lacks memory. Gives its result. */
    int retrying(IntSupplier call) {
        int result = call.getAsInt();
        if (!isLack(result)) {
            return result;
        }
        reclaim();
        return call.getAsInt();
    }

    static boolean isLack(int result) {
        return result == CL.CL_MEM_OBJECT_ALLOCATION_FAILURE
                || result == CL.CL_OUT_OF_RESOURCES
                || result == CL.CL_OUT_OF_HOST_MEMORY;
    }

    private void reclaim() {
        spares.forEach(buffers -> buffers.trim(0));
        if (owned.isEmpty()) {
            return;
        }
        // An array on a device is small in the heap, so nothing else prompts the collector.
        System.gc();
        owned.forEach((owner, release) -> {
            if (owner.refersTo(null)) {
                release.clean();
                // The cleaner's thread may have begun first.
                while (owned.containsKey(owner)) {
                    Thread.onSpinWait();
                }
            }
        });
    }
}
