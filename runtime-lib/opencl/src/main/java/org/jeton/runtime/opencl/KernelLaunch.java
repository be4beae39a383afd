package org.jeton.runtime.opencl;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jeton.runtime.DeviceArray;
import org.jeton.runtime.KernelImage;
import org.jeton.runtime.KernelSampler;
import org.jeton.runtime.Work;
import org.jeton.runtime.codec.RunException;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_mem;
import org.jspecify.annotations.Nullable;

/** One call of a kernel, which generated code puts together. Nothing reaches the device before {@link #run}. */
public final class KernelLaunch {
    private final DeviceQueue queue;
    private final String name;
    private final Kernel kernel;
    private final List<Copied<?>> copies = new ArrayList<>();
    private final List<Kept<?>> kept = new ArrayList<>();
    private final List<ImageArgument> images = new ArrayList<>();
    private final @Nullable LaunchExaminer examiner = OpenCl.examiner();

    /** By their positions; kept only for an examiner. */
    private final SortedMap<Integer, LaunchExaminer.Argument> arguments = new TreeMap<>();

    private int parameters;
    private long localBytes;

    /** A Java array, and the parameters that it is given for. */
    private static final class Copied<A> {
        final ArrayLayout<A> elements;
        final A array;
        final String name;
        final List<Integer> positions = new ArrayList<>();
        boolean written;
        DeviceMemory.@Nullable Buffer buffer;

        Copied(ArrayLayout<A> elements, A array, String name) {
            this.elements = elements;
            this.array = array;
            this.name = name;
        }
    }

    private record Kept<A>(ArrayLayout<A> elements, ResidentArray<A> array, int position, String name) {}

    KernelLaunch(DeviceQueue queue, Kernel kernel) {
        this.queue = queue;
        this.kernel = kernel;
        name = kernel.name();
        localBytes = kernel.localBytes();
    }

    /** An array that is copied in, and back if the kernel may write it. Given twice, it is one buffer. */
    public <A> KernelLaunch array(String parameter, ArrayLayout<A> elements, @Nullable A array, boolean written) {
        Copied<?> copy = null;
        for (Copied<?> other : copies) {
            copy = other.array == array ? other : copy;
        }
        if (copy == null) {
            copy = new Copied<>(elements, present(array, parameter), parameter);
            copies.add(copy);
        }
        copy.positions.add(parameters++);
        copy.written |= written;
        return this;
    }

    public <A> KernelLaunch kept(String parameter, ArrayLayout<A> elements, @Nullable DeviceArray<A> array) {
        kept.add(new Kept<>(elements, (ResidentArray<A>) present(array, parameter), parameters++, parameter));
        return this;
    }

    /** Room for so many elements in each work-group's local memory. */
    public KernelLaunch local(String parameter, ArrayLayout<?> elements, int length) {
        if (length < 1) {
            throw new RunException(name + " needs a length of at least 1 for " + parameter + ", not " + length);
        }
        if (examiner != null) {
            arguments.put(
                    parameters, new LaunchExaminer.Local(parameter, elements.size, (long) elements.size * length));
        }
        localBytes += (long) elements.size * length;
        set(parameters++, (long) elements.size * length, null, parameter);
        return this;
    }

    /** The array's only element, by value. */
    public <A> KernelLaunch value(String parameter, ArrayLayout<A> elements, A one) {
        if (examiner != null) {
            arguments.put(parameters, new LaunchExaminer.Value(parameter, elements.first(one)));
        }
        set(parameters++, elements.size, ArrayLayout.pointerTo(elements.numbers(one)), parameter);
        return this;
    }

    /** An image of a type such as {@code image2d_t}, which is copied in, and back if the kernel may write it. */
    public KernelLaunch image(String parameter, String type, @Nullable KernelImage image, boolean written) {
        images.add(new ImageArgument(parameter, parameters++, type, present(image, parameter), written));
        return this;
    }

    public KernelLaunch sampler(String parameter, @Nullable KernelSampler given) {
        KernelSampler sampler = present(given, parameter);
        if (examiner != null) {
            // The bits of OpenCL C's CLK_ constants.
            int bits = (sampler.isNormalised() ? 1 : 0)
                    | Device.addressing(sampler) << 1
                    | (sampler.interpolates() ? 0x20 : 0x10);
            arguments.put(parameters, new LaunchExaminer.Value(parameter, ArrayLayout.INT.first(new int[] {bits})));
        }
        set(parameters++, Sizeof.cl_sampler, Pointer.to(queue.device.sampler(sampler)), parameter);
        return this;
    }

    /** Returns when the results are in the arrays. */
    public void run(Work work) {
        // A driver is meant to refuse this, but PoCL aborts the process.
        if (localBytes > queue.device.localBytes()) {
            throw new RunException(name + " needs " + localBytes + " bytes of local memory for each group, and "
                    + queue.name() + " has " + queue.device.localBytes());
        }
        kept.sort(Comparator.comparingLong(one -> one.array.number));
        kept.forEach(one -> one.array.lock.lock());
        try {
            kept.forEach(this::place);
            copies.forEach(this::upload);
            images.forEach(this::uploadImage);
            if (examiner == null) {
                queue.start(kernel, work);
            } else {
                runUnder(examiner, work);
            }
            copies.forEach(this::download);
            images.forEach(image -> image.download(queue));
            queue.finish(name);
        } finally {
            kept.forEach(one -> one.array.lock.unlock());
            images.forEach(ImageArgument::release);
            for (Copied<?> copy : copies) {
                if (copy.buffer != null) {
                    queue.giveBack(copy.buffer);
                }
            }
        }
    }

    /** A launch that is empty, or that the device will refuse, is none of the examiner's business. */
    private void runUnder(LaunchExaminer judge, Work asked) {
        Optional<Work> grouped = GroupSizes.settle(asked, kernel.limits());
        if (grouped.isEmpty()) {
            queue.start(kernel, asked);
            return;
        }
        judge.examine(new LaunchExaminer.Call(name, grouped.get(), List.copyOf(arguments.values())), () -> {
            queue.start(kernel, grouped.get());
            queue.finish(name);
        });
    }

    private void show(int position, String parameter, int element, long bytes, cl_mem memory) {
        if (examiner != null) {
            LaunchExaminer.Content content = new OnDevice(queue, memory);
            arguments.put(position, new LaunchExaminer.Buffer(parameter, element, bytes, content));
        }
    }

    private record OnDevice(DeviceQueue queue, cl_mem memory) implements LaunchExaminer.Content {
        @Override
        public byte[] read(long offset, int length) {
            return queue.read(memory, offset, length);
        }
    }

    private <A> void place(Kept<A> one) {
        cl_mem memory = one.array.on(queue, one.elements);
        bind(one.position, memory, one.name);
        show(one.position, one.name, one.elements.size, (long) one.elements.size * one.array.length(), memory);
    }

    private <A> void upload(Copied<A> copy) {
        DeviceMemory.Buffer buffer = queue.take(copy.elements.bytes(copy.array));
        copy.buffer = buffer;
        queue.upload(copy.elements, copy.array, buffer.memory(), copy.name);
        for (int position : copy.positions) {
            bind(position, buffer.memory(), copy.name);
            show(position, copy.name, copy.elements.size, buffer.bytes(), buffer.memory());
        }
    }

    private void uploadImage(ImageArgument image) {
        bind(image.position, image.upload(queue), image.name);
        if (examiner != null) {
            arguments.put(image.position, image.shown());
        }
    }

    private <A> void download(Copied<A> copy) {
        if (copy.written && copy.buffer != null) {
            queue.download(copy.elements, copy.array, copy.buffer.memory(), copy.name);
        }
    }

    private void bind(int position, cl_mem memory, String parameter) {
        set(position, Sizeof.cl_mem, Pointer.to(memory), parameter);
    }

    private void set(int position, long bytes, @Nullable Pointer value, String parameter) {
        queue.check(CL.clSetKernelArg(kernel.handle(), position, bytes, value), "passing ", parameter);
    }

    private <T> T present(@Nullable T value, String parameter) {
        if (value == null) {
            throw new RunException(name + " was given null for " + parameter);
        }
        return value;
    }
}
