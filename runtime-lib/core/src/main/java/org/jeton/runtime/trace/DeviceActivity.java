package org.jeton.runtime.trace;

/**
 * Something that a device did: by its own profiling within a kernel's call, else by the clock of the worker that asked.
 *
 * @param name the kernel, or the parameter that was copied
 * @param start in nanoseconds, on the clock of whoever holds this
 * @param amount the bytes that were copied, or the work-items
 */
public record DeviceActivity(Kind kind, String name, long start, long nanos, long amount) {
    /** Traces hold their positions. */
    public enum Kind {
        UPLOAD,
        KERNEL,
        DOWNLOAD
    }
}
