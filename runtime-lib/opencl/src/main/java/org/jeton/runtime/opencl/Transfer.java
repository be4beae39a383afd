package org.jeton.runtime.opencl;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jeton.runtime.GridBlock.Cells;
import org.jeton.runtime.codec.ArrayBlocks;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.cl_command_queue;
import org.jocl.cl_event;
import org.jocl.cl_mem;
import org.jspecify.annotations.Nullable;

/**
 * A copy between an array of numbers and a buffer. JOCL pins the array during a call, which holds up the garbage collector
 * and so every worker that allocates. Hence a large array goes in slices, and by way of native memory while the call could
 * have to wait for a kernel.
 *
 * @param events gives each command its event, if it is timed
 */
record Transfer(
        Device device, cl_command_queue commands, cl_mem buffer, Object array, Supplier<@Nullable cl_event> events) {
    static final Supplier<@Nullable cl_event> UNTIMED = () -> null;

    /** A few milliseconds' worth. */
    private static final long SLICE_BYTES = 16 << 20;

    /** Gives OpenCL's result. */
    int upload() {
        return inSlices(true);
    }

    /** Gives OpenCL's result. */
    int download() {
        return inSlices(false);
    }

    /** The array holds a part of the buffer's box of cells, each of so many bytes. Gives OpenCL's result. */
    int ofPart(boolean up, Cells part, Cells whole, long size) {
        long[] origin = {size * (part.x0() - whole.x0()), (long) part.y0() - whole.y0(), (long) part.z0() - whole.z0()};
        long[] region = {size * part.width(), part.height(), part.depth()};
        long row = size * whole.width();
        long plane = row * whole.height();
        long[] start = new long[3];
        return staged(
                up,
                ArrayLayout.segmentOf(array),
                host -> device.memory.retrying(() -> up
                        ? CL.clEnqueueWriteBufferRect(
                                commands, buffer, true, origin, start, region, row, plane, 0, 0, host, 0, null, null)
                        : CL.clEnqueueReadBufferRect(
                                commands, buffer, true, origin, start, region, row, plane, 0, 0, host, 0, null, null)));
    }

    private int inSlices(boolean up) {
        MemorySegment whole = ArrayLayout.segmentOf(array);
        int result = CL.CL_SUCCESS;
        for (long at = 0; at < whole.byteSize() && result == CL.CL_SUCCESS; at += SLICE_BYTES) {
            long bytes = Math.min(SLICE_BYTES, whole.byteSize() - at);
            long from = at;
            result = device.kernelsAtWork.get() > 0
                    ? staged(up, whole.asSlice(at, bytes), host -> enqueue(up, from, bytes, host))
                    : enqueue(up, at, bytes, ArrayLayout.pointerTo(array).withByteOffset(at));
        }
        return result;
    }

    private static int staged(boolean up, MemorySegment slice, ToIntFunction<Pointer> copy) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment stage = arena.allocate(slice.byteSize());
            if (up) {
                ArrayBlocks.copyBytes(slice, 0, stage, 0, stage.byteSize());
            }
            int result = copy.applyAsInt(Pointer.to(stage.asByteBuffer()));
            if (!up && result == CL.CL_SUCCESS) {
                ArrayBlocks.copyBytes(stage, 0, slice, 0, stage.byteSize());
            }
            return result;
        }
    }

    private int enqueue(boolean up, long at, long bytes, Pointer host) {
        cl_event event = events.get();
        return device.memory.retrying(() -> up
                ? CL.clEnqueueWriteBuffer(commands, buffer, true, at, bytes, host, 0, null, event)
                : CL.clEnqueueReadBuffer(commands, buffer, true, at, bytes, host, 0, null, event));
    }
}
