package org.jeton.runtime.opencl;

import java.nio.ByteBuffer;
import java.util.List;
import org.jeton.runtime.Work;
import org.jeton.runtime.program.KernelProgram;
import org.jspecify.annotations.Nullable;

/** Looks at launches before they reach their devices. Any device's worker may call it. */
public interface LaunchExaminer {
    /** Comes before the launches of a rank, with the program that its devices have built. */
    void prepare(KernelProgram program);

    /** {@code launch} runs the kernel on its device, and waits for it. Without that, the buffers stay as they are. */
    void examine(Call call, Runnable launch);

    /** One launch, whose work has group sizes and is not empty. */
    record Call(String kernel, Work work, List<Argument> arguments) {}

    /** What a kernel's parameter is given. */
    sealed interface Argument {
        String name();
    }

    /** A scalar, vector or struct. */
    record Value(String name, ByteBuffer bytes) implements Argument {}

    /** Room in each group's local memory; {@code element} is in bytes. */
    record Local(String name, int element, long bytes) implements Argument {}

    /** An array, or the pixels of an image. One that is given twice has equal contents. */
    record Buffer(
            String name,
            int element,
            long bytes,
            Content content,
            @Nullable ImageShape image) implements Argument {
        public Buffer(String name, int element, long bytes, Content content) {
            this(name, element, bytes, content, null);
        }
    }

    /** An image's type and format by OpenCL's numbers, and its sizes. */
    record ImageShape(int type, int channelOrder, int channelType, long width, long height, long depth, long layers) {}

    /** A buffer's bytes on the device, which can be read until the examiner returns. */
    interface Content {
        byte[] read(long offset, int length);
    }
}
