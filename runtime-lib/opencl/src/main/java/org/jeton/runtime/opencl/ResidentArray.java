package org.jeton.runtime.opencl;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.lang.reflect.Array;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.ToIntFunction;
import org.jeton.runtime.DeviceArray;
import org.jeton.runtime.GridBlock.Cells;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.local.RankThread;
import org.jeton.runtime.trace.DeviceActivity;
import org.jocl.cl_mem;
import org.jspecify.annotations.Nullable;

/** A {@link DeviceArray}. Its content is either in a Java array of its own or on one device. */
public final class ResidentArray<A> implements DeviceArray<A> {
    private static final AtomicLong COUNT = new AtomicLong();

    private record Placed<A>(Device device, cl_mem memory, ArrayLayout<A> elements, Cleaner.Cleanable release) {
        /** Copies between the device and a Java array, for which {@code how} is given the transfer. */
        void copy(boolean up, A array, ToIntFunction<Transfer> how) {
            long start = System.nanoTime();
            ToIntFunction<Object> copy = numbers ->
                    how.applyAsInt(new Transfer(device, device.spareQueue(), memory, numbers, Transfer.UNTIMED));
            Device.check(
                    up ? copy.applyAsInt(elements.numbers(array)) : elements.fill(array, copy),
                    up ? "uploading to a DeviceArray" : "downloading a DeviceArray");
            DeviceActivity done = new DeviceActivity(
                    up ? DeviceActivity.Kind.UPLOAD : DeviceActivity.Kind.DOWNLOAD,
                    "DeviceArray",
                    start,
                    System.nanoTime() - start,
                    elements.bytes(array));
            RankThread.workerOfCaller().ifPresent(worker -> worker.record(done));
        }
    }

    /** Held for a whole launch. Launches take several in the order of their numbers. */
    final ReentrantLock lock = new ReentrantLock();

    final long number = COUNT.incrementAndGet();

    private final Class<?> element;
    private final int length;
    private @Nullable A onHost;
    private @Nullable Placed<A> placed;

    public ResidentArray(A array) {
        if (!array.getClass().isArray()) {
            throw new RunException("a DeviceArray is made of an array, not of a "
                    + array.getClass().getSimpleName());
        }
        element = array.getClass().componentType();
        length = Array.getLength(array);
        onHost = copyOf(array);
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public A download() {
        lock.lock();
        try {
            Placed<A> there = placed;
            if (there == null) {
                return copyOf(content());
            }
            A array = newArray(length);
            there.copy(false, array, Transfer::download);
            return array;
        } finally {
            lock.unlock();
            Reference.reachabilityFence(this);
        }
    }

    @Override
    public A download(Cells part, Cells whole) {
        A values = newArray(countOf(part, whole));
        copyPart(false, part, whole, values);
        return values;
    }

    @Override
    public void upload(Cells part, Cells whole, A values) {
        if (Array.getLength(values) != countOf(part, whole)) {
            throw new RunException(part + " takes " + part.count() + " values, not " + Array.getLength(values));
        }
        copyPart(true, part, whole, values);
    }

    private int countOf(Cells part, Cells whole) {
        if (whole.count() != length || !whole.contains(part)) {
            throw new RunException("a " + this + " has no " + part + " of " + whole);
        }
        return (int) part.count();
    }

    private void copyPart(boolean up, Cells part, Cells whole, A values) {
        lock.lock();
        try {
            Placed<A> there = placed;
            if (there == null) {
                A all = content();
                int[] done = {0};
                whole.forRows(part, (from, to) -> {
                    if (up) {
                        System.arraycopy(values, done[0], all, from, to - from);
                    } else {
                        System.arraycopy(all, from, values, done[0], to - from);
                    }
                    done[0] += to - from;
                });
            } else if (part.count() > 0) {
                there.copy(up, values, transfer -> transfer.ofPart(up, part, whole, there.elements.size));
            }
        } finally {
            lock.unlock();
            Reference.reachabilityFence(this);
        }
    }

    /** Its memory on a queue's device, to which it moves if need be. The caller holds the lock. */
    cl_mem on(DeviceQueue queue, ArrayLayout<A> elements) {
        if (placed == null || placed.device != queue.device) {
            A array = placed == null ? content() : download();
            DeviceMemory.Buffer buffer = queue.device.allocate(elements.bytes(array));
            cl_mem memory = buffer.memory();
            Cleaner.Cleanable release = queue.device.memory.releaseWith(this, buffer);
            try {
                queue.upload(elements, array, memory, "DeviceArray");
            } catch (RunException e) {
                release.clean();
                throw e;
            }
            close();
            placed = new Placed<>(queue.device, memory, elements, release);
        }
        return Objects.requireNonNull(placed).memory;
    }

    @Override
    public void close() {
        lock.lock();
        try {
            if (placed != null) {
                placed.release.clean();
            }
            placed = null;
            onHost = null;
        } finally {
            lock.unlock();
        }
    }

    private A content() {
        if (onHost == null) {
            throw new RunException("this DeviceArray has been closed");
        }
        return onHost;
    }

    private A copyOf(A array) {
        A copy = newArray(length);
        System.arraycopy(array, 0, copy, 0, length);
        return copy;
    }

    @SuppressWarnings("unchecked") // An array of the element type is an A.
    private A newArray(int count) {
        return (A) Array.newInstance(element, count);
    }

    /** Without its content, which a trace or a simulator would have to download. */
    @Override
    public String toString() {
        return "DeviceArray of " + length + " " + element.getSimpleName();
    }
}
