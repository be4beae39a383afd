package org.jeton.runtime.opencl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jeton.runtime.Work;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.device.DeviceWorker;
import org.jeton.runtime.opencl.DeviceMemory.Buffer;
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
    private static final long QUICK_NANOS = 10_000_000;

    /** Up to this, copying a result twice costs less than waking twice. */
    private static final long SMALL_BYTES = 256 << 10;

    /** An activity whose times are yet to be read, with the events of its commands. */
    private record Pending(DeviceActivity.Kind kind, String name, long amount, long queuedAt, List<cl_event> events) {}

    /** A kernel that has not been waited for. */
    private record Running(String name, cl_event event, long items, long since) {}

    final Device device;

    private final cl_program program;
    private final Map<String, Kernel> kernels = new HashMap<>();

    /** By kernel: the work-items of its last launch, if that was quick. */
    private final Map<String, Long> quickItems = new HashMap<>();

    private final SpareBuffers spare;
    private final List<Pending> pending = new ArrayList<>();
    private @Nullable cl_command_queue commands;
    private @Nullable Consumer<DeviceActivity> listener;
    private @Nullable Running running;

    DeviceQueue(Device device, cl_program program) {
        this.device = device;
        this.program = program;
        spare = device.memory.newSpares();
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

    cl_command_queue commands() {
        if (commands == null) {
            commands = device.newQueue(listener != null);
        }
        return commands;
    }

    Buffer take(long bytes) {
        Buffer kept = spare.take(bytes);
        return kept == null ? device.allocate(bytes) : kept;
    }

    void giveBack(Buffer buffer) {
        spare.add(buffer);
    }

    <A> void upload(ArrayLayout<A> elements, A array, cl_mem memory, String name) {
        long bytes = elements.bytes(array);
        if (bytes > 0) {
            Object numbers = elements.numbers(array);
            Transfer transfer =
                    new Transfer(device, commands(), memory, numbers, events(DeviceActivity.Kind.UPLOAD, name, bytes));
            check(transfer.upload(), "uploading ", name);
        }
    }

    <A> void download(ArrayLayout<A> elements, A array, cl_mem memory, String name) {
        long bytes = elements.bytes(array);
        if (bytes > SMALL_BYTES) {
            awaitKernel();
        }
        if (bytes > 0) {
            int result = elements.fill(
                    array,
                    numbers -> new Transfer(
                                    device,
                                    commands(),
                                    memory,
                                    numbers,
                                    events(DeviceActivity.Kind.DOWNLOAD, name, bytes))
                            .download());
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

    /** Waits for the kernel, unless it has been quick: then a download does, since waking twice would be the larger cost. */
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
        cl_event profiled = events(DeviceActivity.Kind.KERNEL, name, items).get();
        cl_event event = profiled == null ? new cl_event() : profiled;
        int result = device.memory.retrying(() -> CL.clEnqueueNDRangeKernel(
                commands(),
                kernel.handle(),
                sizes.length,
                null,
                sizes,
                groups.length == 0 ? null : groups,
                0,
                null,
                event));
        if (result == CL.CL_INVALID_WORK_GROUP_SIZE || result == CL.CL_INVALID_WORK_ITEM_SIZE) {
            pending.clear();
            throw new RunException(device.name() + " cannot run " + name + " on " + work + "; choose other groups");
        }
        check(result, "launching ", name);
        device.kernelsAtWork.incrementAndGet();
        running = new Running(name, event, items, System.nanoTime());
        if (items > quickItems.getOrDefault(name, 0L)) {
            awaitKernel();
        }
    }

    /** Only its event tells of a kernel's abnormal end. */
    private void awaitKernel() {
        Running kernel = running;
        if (kernel != null) {
            int result = CL.clWaitForEvents(1, new cl_event[] {kernel.event});
            forgetKernel();
            if (listener == null) {
                CL.clReleaseEvent(kernel.event);
            }
            quickItems.put(kernel.name, System.nanoTime() - kernel.since < QUICK_NANOS ? kernel.items : 0);
            check(result, "running ", kernel.name);
        }
    }

    private void forgetKernel() {
        if (running != null) {
            running = null;
            device.kernelsAtWork.decrementAndGet();
        }
    }

    /** Waits for the device, and reports what it did. */
    void finish(String kernel) {
        awaitKernel();
        check(CL.clFinish(commands()), "running ", kernel);
        Consumer<DeviceActivity> to = listener;
        for (int i = 0; to != null && i < pending.size(); i++) {
            Pending command = pending.get(i);
            long queued = time(command.events.getFirst(), CL.CL_PROFILING_COMMAND_QUEUED);
            long start = time(command.events.getFirst(), CL.CL_PROFILING_COMMAND_START);
            long end = time(command.events.getLast(), CL.CL_PROFILING_COMMAND_END);
            command.events.forEach(CL::clReleaseEvent);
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

    /** Begins an activity, and gives an event for each of its commands if they are timed. */
    Supplier<@Nullable cl_event> events(DeviceActivity.Kind kind, String name, long amount) {
        if (listener == null) {
            return Transfer.UNTIMED;
        }
        List<cl_event> events = new ArrayList<>();
        pending.add(new Pending(kind, name, amount, System.nanoTime(), events));
        return () -> {
            events.add(new cl_event());
            return events.getLast();
        };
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
            forgetKernel();
            Device.check(result, doing + name + " on " + device.name());
        }
    }
}
