package org.jeton.runtime.opencl;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Locale;
import org.jeton.runtime.KernelImage;
import org.jeton.runtime.codec.ArrayBlocks;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.trace.DeviceActivity;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.cl_event;
import org.jocl.cl_image_desc;
import org.jocl.cl_image_format;
import org.jocl.cl_mem;
import org.jspecify.annotations.Nullable;

/** An image of one launch. It is copied in even if the kernel only writes it, so that the pixels left out stay as they were. */
final class ImageArgument {
    final String name;
    final int position;

    private final KernelImage image;
    private final boolean written;
    private final MemorySegment pixels;
    private final cl_image_format format = new cl_image_format();
    private final cl_image_desc shape = new cl_image_desc();

    /** Three sizes, of which those that the image lacks are 1. */
    private final long[] region = {1, 1, 1};

    private @Nullable cl_mem memory;

    /** {@code type} is as in OpenCL C. */
    ImageArgument(String name, int position, String type, KernelImage image, boolean written) {
        this.name = name;
        this.position = position;
        this.image = image;
        this.written = written;
        pixels = ArrayLayout.segmentOf(image.pixels());
        boolean array = type.endsWith("_array_t");
        int dimensions = type.charAt("image".length()) - '0';
        int[] sizes = image.sizes();
        if (sizes.length != dimensions + (array ? 1 : 0)) {
            throw new RunException(name + " is an " + type + ", so it needs " + (dimensions + (array ? 1 : 0))
                    + " sizes, not " + Arrays.toString(sizes));
        }
        if (pixels.byteSize() > Integer.MAX_VALUE - 16) {
            throw new RunException("the image " + name + " may take at most 2 GiB");
        }
        for (int i = 0; i < sizes.length; i++) {
            region[i] = sizes[i];
        }
        shape.image_type = switch (dimensions) {
            case 1 -> array ? CL.CL_MEM_OBJECT_IMAGE1D_ARRAY : CL.CL_MEM_OBJECT_IMAGE1D;
            case 2 -> array ? CL.CL_MEM_OBJECT_IMAGE2D_ARRAY : CL.CL_MEM_OBJECT_IMAGE2D;
            default -> CL.CL_MEM_OBJECT_IMAGE3D;
        };
        shape.image_width = region[0];
        shape.image_height = dimensions > 1 ? region[1] : 1;
        shape.image_depth = dimensions > 2 ? region[2] : 1;
        shape.image_array_size = array ? region[dimensions] : 1;
        format.image_channel_order = image.channels() == 1 ? CL.CL_R : image.channels() == 2 ? CL.CL_RG : CL.CL_RGBA;
        format.image_channel_data_type = channelType();
    }

    private int channelBytes() {
        return (int) (pixels.byteSize() / Array.getLength(image.pixels()));
    }

    /** OpenCL numbers the types of one kind in the order of their sizes. */
    private int channelType() {
        int size = Integer.numberOfTrailingZeros(channelBytes());
        return switch (image.kind()) {
            case FLOAT -> CL.CL_FLOAT;
            case UNSIGNED -> CL.CL_UNSIGNED_INT8 + size;
            case SIGNED -> CL.CL_SIGNED_INT8 + size;
            case NORMALISED -> CL.CL_UNORM_INT8 + size;
        };
    }

    cl_mem upload(DeviceQueue queue) {
        Device device = queue.device;
        int[] code = new int[1];
        cl_mem[] made = new cl_mem[1];
        device.memory.expect(pixels.byteSize());
        int result = device.memory.retrying(() -> {
            long use = written ? CL.CL_MEM_READ_WRITE : CL.CL_MEM_READ_ONLY;
            made[0] = CL.clCreateImage(device.context(), use, format, shape, null, code);
            return code[0];
        });
        if (result != CL.CL_SUCCESS) {
            queue.check(
                    result,
                    "making the image ",
                    name + " of " + Arrays.toString(image.sizes()) + " pixels with " + image.channels() + " "
                            + image.kind().name().toLowerCase(Locale.ROOT) + " channels of "
                            + channelBytes() * Byte.SIZE
                            + " bits");
        }
        memory = made[0];
        copy(queue, made[0], true);
        return made[0];
    }

    void download(DeviceQueue queue) {
        if (written && memory != null) {
            copy(queue, memory, false);
        }
    }

    /** By way of native memory, so that no array is pinned while the device is busy. */
    private void copy(DeviceQueue queue, cl_mem onDevice, boolean up) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment stage = arena.allocate(pixels.byteSize());
            if (up) {
                ArrayBlocks.copyBytes(pixels, 0, stage, 0, stage.byteSize());
            }
            Pointer host = Pointer.to(stage.asByteBuffer());
            long[] origin = new long[3];
            cl_event event = queue.events(
                            up ? DeviceActivity.Kind.UPLOAD : DeviceActivity.Kind.DOWNLOAD, name, pixels.byteSize())
                    .get();
            int result = queue.device.memory.retrying(() -> up
                    ? CL.clEnqueueWriteImage(
                            queue.commands(), onDevice, true, origin, region, 0, 0, host, 0, null, event)
                    : CL.clEnqueueReadImage(
                            queue.commands(), onDevice, true, origin, region, 0, 0, host, 0, null, event));
            queue.check(result, up ? "uploading " : "downloading ", name);
            if (!up) {
                ArrayBlocks.copyBytes(stage, 0, pixels, 0, stage.byteSize());
            }
        }
    }

    LaunchExaminer.Buffer shown() {
        return new LaunchExaminer.Buffer(
                name,
                channelBytes() * image.channels(),
                pixels.byteSize(),
                (offset, length) -> pixels.asSlice(offset, length).toArray(ValueLayout.JAVA_BYTE),
                new LaunchExaminer.ImageShape(
                        shape.image_type,
                        format.image_channel_order,
                        format.image_channel_data_type,
                        shape.image_width,
                        shape.image_height,
                        shape.image_depth,
                        shape.image_array_size));
    }

    void release() {
        if (memory != null) {
            CL.clReleaseMemObject(memory);
            memory = null;
        }
    }
}
