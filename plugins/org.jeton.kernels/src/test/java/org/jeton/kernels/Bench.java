package org.jeton.kernels;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jeton.kernels.oclgrind.PluginCache;
import org.jeton.kernels.oclgrind.Toolchain;
import org.jeton.kernels.report.InspectionReport;
import org.jeton.runtime.Work;
import org.jeton.runtime.opencl.LaunchExaminer;
import org.jeton.runtime.program.KernelProgram;
import org.jeton.runtime.program.KernelSource;

/** Launches kernels under the real plug-in, on Java arrays in the place of a device. */
final class Bench {
    /** The command line's and the IDE's tests use it too, so that the plug-in is compiled once. */
    static final Path CACHE = Path.of(System.getProperty("jeton.root"), "target", "kernel-tests", "oclgrind");

    private static Path plugin;

    /** A length of local memory, in ints. */
    record Local(int length) {}

    /** How many launches reached the device. */
    int ran;

    private final String source;
    private InspectionSettings settings = InspectionSettings.USUAL;

    Bench(String source) {
        this.source = source;
    }

    static synchronized Path plugin() throws IOException, InterruptedException {
        if (plugin == null) {
            plugin = new PluginCache(CACHE, Toolchain.find()).get(() -> {});
        }
        return plugin;
    }

    Bench with(String groups, int warp, long budget) {
        settings = new InspectionSettings(
                new GroupChoice(groups), warp, budget, Long.MAX_VALUE, false, false, Duration.ofMinutes(4));
        return this;
    }

    Bench with(InspectionSettings chosen) {
        settings = chosen;
        return this;
    }

    KernelProgram program() {
        return KernelProgram.of(pieces());
    }

    private List<KernelSource> pieces() {
        return List.of(new KernelSource("", 1, source));
    }

    KernelInspector start() throws IOException, InterruptedException {
        return new KernelInspector(plugin(), "net.jeton", pieces(), settings, _ -> {});
    }

    /** Inspects one launch of the kernel {@code k}. */
    InspectionReport inspect(Work work, Object... arguments) throws IOException, InterruptedException {
        try (KernelInspector inspector = start()) {
            inspector.examine(call("k", work, arguments), () -> ran++);
            return inspector.report();
        }
    }

    /** The parameters are called a, b, c and so on. */
    static LaunchExaminer.Call call(String kernel, Work work, Object... values) {
        List<LaunchExaminer.Argument> arguments = new ArrayList<>();
        Map<Object, LaunchExaminer.Content> contents = new IdentityHashMap<>();
        for (Object value : values) {
            String name = Character.toString('a' + arguments.size());
            arguments.add(
                    switch (value) {
                        case LaunchExaminer.Argument ready -> ready;
                        case Local(int length) -> new LaunchExaminer.Local(name, 4, 4L * length);
                        case int[] array ->
                            new LaunchExaminer.Buffer(
                                    name,
                                    4,
                                    4L * array.length,
                                    contents.computeIfAbsent(
                                            array,
                                            _ -> (offset, length) -> Arrays.copyOfRange(
                                                    bytesOf(array).array(), (int) offset, (int) offset + length)));
                        default -> new LaunchExaminer.Value(name, bytesOf((Integer) value));
                    });
        }
        return new LaunchExaminer.Call(kernel, work, arguments);
    }

    private static ByteBuffer bytesOf(int... numbers) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * numbers.length).order(ByteOrder.nativeOrder());
        bytes.asIntBuffer().put(numbers);
        return bytes;
    }

    /** Each finding as "LINE TEXT", and then "no verdict" if there is none. */
    static List<String> said(InspectionReport report) {
        return Stream.concat(
                        report.findings().stream().map(finding -> finding.line() + " " + finding.text()),
                        report.complete() ? Stream.empty() : Stream.of("no verdict"))
                .toList();
    }
}
