package org.jeton.runtime.opencl;

import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.opencl.DeviceMemory.Buffer;
import org.jspecify.annotations.Nullable;

/** The buffers that one worker keeps for its next launches. Another worker that lacks memory may free them. */
final class SpareBuffers {
    private static final int MOST = 32;
    private static final long MOST_BYTES = 256L << 20;

    private final DeviceMemory memory;

    /** The oldest first. */
    private final List<Buffer> spare = new ArrayList<>();

    private long spareBytes;

    SpareBuffers(DeviceMemory memory) {
        this.memory = memory;
    }

    /** One of just that size, so that a checking driver sees every access beyond it. Without one, it makes room for a new one. */
    synchronized @Nullable Buffer take(long bytes) {
        for (int i = spare.size() - 1; i >= 0; i--) {
            if (spare.get(i).bytes() == bytes) {
                spareBytes -= bytes;
                return spare.remove(i);
            }
        }
        trim(Math.max(0, MOST_BYTES - bytes));
        return null;
    }

    synchronized void add(Buffer buffer) {
        spare.add(buffer);
        spareBytes += buffer.bytes();
    }

    synchronized void trim(long bytes) {
        while (spareBytes > bytes || spare.size() > MOST) {
            Buffer oldest = spare.removeFirst();
            spareBytes -= oldest.bytes();
            memory.release(oldest);
        }
    }
}
