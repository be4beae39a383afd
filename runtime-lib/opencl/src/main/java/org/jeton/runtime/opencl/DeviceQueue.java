package org.jeton.runtime.opencl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Consumer;
import org.jeton.runtime.Work;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.device.DeviceWorker;
import org.jeton.runtime.trace.DeviceActivity;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_command_queue;
import org.jocl.cl_event;
import org.jocl.cl_mem;
import org.jocl.cl_program;
import org.jspecify.annotations.Nullable;

/** One worker's way to a device: its command queue, its kernels and its spare buffers. One thread uses it at a time. */
public final class DeviceQueue implements DeviceWorker {
    private static final int MOST_SPARE = 32;
    private static final long MOST_SPARE_BYTES = 256L << 20;
    private static final long QUICK_NANOS = 10_000_000;

    /** A piece of the device's memory. */
    record Buffer(cl_mem memory, long bytes) {}

    /** A command whose times are yet to be read. */
    private record Pending(DeviceActivity.Kind kind, String name, long amount, long queuedAt, cl_event event) {}

    /** A kernel that has not been waited for. */
    private record Running(String name, cl_event event, long items, long since) {}

    final Device device;

    private final cl_program program;
    private final Map<String, Kernel> kernels = new HashMap<>();

    /** By kernel: the work-items of its last launch, if that was quick. */
    private final Map<String, Long> quickItems = new HashMap<>();

    /** The oldest first. */
    private final List<Buffer> spare = new ArrayList<>();

    private final List<Pending> pending = new ArrayList<>();
    private @Nullable cl_command_queue commands;
    private @Nullable Consumer<DeviceActivity> listener;
    private @Nullable Running running;
    private long spareBytes;

    DeviceQueue(Device device, cl_program program) {
        this.device = device;
        this.program = program;
    }

    /** What the device says of itself, beginning with its name. */
    @Override
    public SequencedMap<String, String> properties() {
        return device.properties();
    }

    @Override
    public String name() {
        return device.name();
    }

    /** Has every copy and kernel timed. It must come before the first launch. */
    @Override
    public void profile(Consumer<DeviceActivity> activities) {
        listener = activities;
    }

    /** Begins a launch, whose arguments follow in the order of the kernel's parameters. */
    public KernelLaunch launch(String kernel) {
        return new KernelLaunch(this, kernels.computeIfAbsent(kernel, name -> device.kernel(program, name)));
    }

    private cl_command_queue commands() {
        if (commands == null) {
            commands = device.newQueue(listener != null);
        }
        return commands;
    }

    /** One of just that size, so that a checking driver sees every access beyond it. */
    Buffer take(long bytes) {
        for (int i = spare.size() - 1; i >= 0; i--) {
            if (spare.get(i).bytes == bytes) {
                spareBytes -= bytes;
                return spare.remove(i);
            }
        }
        trim(Math.max(0, MOST_SPARE_BYTES - bytes));
        return new Buffer(device.allocate(bytes), bytes);
    }

    void giveBack(Buffer buffer) {
        spare.add(buffer);
        spareBytes += buffer.bytes;
    }

    private void trim(long bytes) {
        while (spareBytes > bytes || spare.size() > MOST_SPARE) {
            Buffer oldest = spare.removeFirst();
            spareBytes -= oldest.bytes;
            CL.clReleaseMemObject(oldest.memory);
        }
    }

    <A> void upload(ArrayLayout<A> elements, A array, cl_mem memory, String name) {
        long bytes = elements.bytes(array);
        if (bytes > 0) {
            Pointer source = elements.source(array);
            cl_event event = event(DeviceActivity.Kind.UPLOAD, name, bytes);
            check(
                    CL.clEnqueueWriteBuffer(commands(), memory, true, 0, bytes, source, 0, null, event),
                    "uploading ",
                    name);
        }
    }

    <A> void download(ArrayLayout<A> elements, A array, cl_mem memory, String name) {
        long bytes = elements.bytes(array);
        if (bytes > 0) {
            int result = elements.fill(array, target -> {
                cl_event event = event(DeviceActivity.Kind.DOWNLOAD, name, bytes);
                return CL.clEnqueueReadBuffer(commands(), memory, true, 0, bytes, target, 0, null, event);
            });
            check(result, running == null ? "downloading " : "running the kernel, or downloading ", name);
        }
    }

    byte[] read(cl_mem memory, long offset, int length) {
        byte[] bytes = new byte[length];
        check(
                CL.clEnqueueReadBuffer(commands(), memory, true, offset, length, Pointer.to(bytes), 0, null, null),
                "reading ",
                "a buffer");
        return bytes;
    }

    /**
     * A download that waits for a kernel pins a Java array meanwhile, which holds up the garbage collector and so every
     * other worker. Hence this waits for the kernel, unless it has been quick: then waking twice would be the larger cost.
     */
    void start(Kernel kernel, Work work) {
        String name = kernel.name();
        long[] sizes = work.sizes();
        long[] groups = work.groupSizes().length > 0 ? work.groupSizes() : kernel.requiredGroups(sizes.length);
        long items = 1;
        for (long size : sizes) {
            items *= size;
        }
        if (items == 0) {
            return;
        }
        cl_event profiled = event(DeviceActivity.Kind.KERNEL, name, items);
        cl_event event = profiled == null ? new cl_event() : profiled;
        int result = CL.clEnqueueNDRangeKernel(
                commands(),
                kernel.handle(),
                sizes.length,
                null,
                sizes,
                groups.length == 0 ? null : groups,
                0,
                null,
                event);
        if (result == CL.CL_INVALID_WORK_GROUP_SIZE || result == CL.CL_INVALID_WORK_ITEM_SIZE) {
            pending.clear();
            throw new RunException(device.name() + " cannot run " + name + " on " + work + "; choose other groups");
        }
        check(result, "launching ", name);
        running = new Running(name, event, items, System.nanoTime());
        if (items > quickItems.getOrDefault(name, 0L)) {
            awaitKernel();
        }
    }

    /** Only its event tells of a kernel's abnormal end. */
    private void awaitKernel() {
        Running kernel = running;
        if (kernel != null) {
            running = null;
            int result = CL.clWaitForEvents(1, new cl_event[] {kernel.event});
            if (listener == null) {
                CL.clReleaseEvent(kernel.event);
            }
            quickItems.put(kernel.name, System.nanoTime() - kernel.since < QUICK_NANOS ? kernel.items : 0);
            check(result, "running ", kernel.name);
        }
    }

    /** Waits for the device, and reports what it did. */
    void finish(String kernel) {
        awaitKernel();
        check(CL.clFinish(commands()), "running ", kernel);
        Consumer<DeviceActivity> to = listener;
        for (int i = 0; to != null && i < pending.size(); i++) {
            Pending command = pending.get(i);
            long queued = time(command.event, CL.CL_PROFILING_COMMAND_QUEUED);
            long start = time(command.event, CL.CL_PROFILING_COMMAND_START);
            long end = time(command.event, CL.CL_PROFILING_COMMAND_END);
            CL.clReleaseEvent(command.event);
            // The device has a clock of its own, which is tied to ours at the moment of queueing.
            to.accept(new DeviceActivity(
                    command.kind,
                    command.name,
                    command.queuedAt + Math.max(0, start - queued),
                    Math.max(0, end - start),
                    command.amount));
        }
        pending.clear();
    }

    private @Nullable cl_event event(DeviceActivity.Kind kind, String name, long amount) {
        if (listener == null) {
            return null;
        }
        pending.add(new Pending(kind, name, amount, System.nanoTime(), new cl_event()));
        return pending.getLast().event;
    }

    private static long time(cl_event event, int which) {
        long[] time = new long[1];
        Device.check(CL.clGetEventProfilingInfo(event, which, Sizeof.cl_long, Pointer.to(time), null), "profiling");
        return time[0];
    }

    /** The message is put together only for a failure. */
    void check(int result, String doing, String name) {
        if (result != CL.CL_SUCCESS) {
            pending.clear();
            running = null;
            Device.check(result, doing + name + " on " + device.name());
        }
    }
}
