package org.jeton.kernels.oclgrind;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jeton.runtime.opencl.LaunchExaminer;
import org.jspecify.annotations.Nullable;

/**
 * One launch for the plug-in, which reads it in {@code job.h}.
 *
 * @param elseFirst whether the lanes for which a condition is false run first
 * @param unfolded whether the answer also lists every instruction of every work-item
 */
public record Job(
        LaunchExaminer.Call call,
        List<Run> groups,
        int warp,
        long budget,
        boolean elseFirst,
        boolean sameValueRaces,
        boolean unfolded) {
    /** Consecutive groups. */
    public record Run(long first, long last) {}

    public long groupCount() {
        return groups.stream().mapToLong(run -> run.last - run.first + 1).sum();
    }

    void writeTo(OutputStream out) throws IOException {
        long[] sizes = call.work().sizes();
        write(out, call.kernel());
        write(out, sizes.length);
        for (int i = 0; i < 3; i++) {
            write(
                    out,
                    i < sizes.length ? sizes[i] : 1,
                    i < sizes.length ? call.work().groupSizes()[i] : 1);
        }
        write(out, warp, budget, elseFirst ? 1 : 0, sameValueRaces ? 1 : 0, unfolded ? 1 : 0, groups.size());
        for (Run run : groups) {
            write(out, run.first, run.last);
        }
        write(out, call.arguments().size());
        Map<LaunchExaminer.Content, Integer> owners = new HashMap<>();
        int position = 0;
        for (LaunchExaminer.Argument argument : call.arguments()) {
            switch (argument) {
                case LaunchExaminer.Value(String name, ByteBuffer bytes) -> {
                    byte[] value = new byte[bytes.limit()];
                    bytes.get(0, value);
                    writeArgument(out, 0, name, value, 0, 0, 0);
                }
                case LaunchExaminer.Local(String name, int element, long bytes) ->
                    writeArgument(out, 1, name, new byte[0], element, bytes, 0);
                case LaunchExaminer.Buffer buffer -> {
                    Integer owner = owners.putIfAbsent(buffer.content(), position);
                    writeArgument(
                            out,
                            2,
                            buffer.name(),
                            textOf(buffer.image()).getBytes(StandardCharsets.US_ASCII),
                            buffer.element(),
                            buffer.bytes(),
                            owner == null ? position : owner);
                }
            }
            position++;
        }
    }

    private static String textOf(LaunchExaminer.@Nullable ImageShape image) {
        return image == null
                ? ""
                : image.type() + " " + image.channelOrder() + " " + image.channelType() + " " + image.width() + " "
                        + image.height() + " " + image.depth() + " " + image.layers();
    }

    private static void writeArgument(OutputStream out, int passing, String name, byte[] value, long... numbers)
            throws IOException {
        write(out, passing);
        write(out, name);
        write(out, numbers);
        write(out, value.length);
        out.write(value);
    }

    private static void write(OutputStream out, long... numbers) throws IOException {
        for (long number : numbers) {
            out.write((number + " ").getBytes(StandardCharsets.US_ASCII));
        }
    }

    static void write(OutputStream out, String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        write(out, bytes.length);
        out.write(bytes);
    }
}
