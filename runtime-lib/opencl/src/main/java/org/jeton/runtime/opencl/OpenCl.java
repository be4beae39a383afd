package org.jeton.runtime.opencl;

import java.io.File;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.DeviceArray;
import org.jeton.runtime.device.DeviceChoice;
import org.jeton.runtime.device.DeviceDriver;
import org.jeton.runtime.device.DeviceWorker;
import org.jeton.runtime.program.KernelSource;
import org.jeton.runtime.program.SourceText;
import org.jocl.CL;
import org.jocl.cl_device_id;
import org.jocl.cl_platform_id;
import org.jspecify.annotations.Nullable;

/** This machine's devices. They are looked for once, under a lock, since some drivers fail if two threads look at once. */
public final class OpenCl implements DeviceDriver, DeviceArray.Maker {

    private static @Nullable List<Device> found;

    private static volatile @Nullable LaunchExaminer examiner;

    /** For the service loader. */
    public OpenCl() {}

    @Override
    public <A> DeviceArray<A> copyOf(A array) {
        return new ResidentArray<>(array);
    }

    /** Hands every later launch of this process to an examiner; null ends that. */
    public static void examineWith(@Nullable LaunchExaminer judge) {
        examiner = judge;
    }

    static @Nullable LaunchExaminer examiner() {
        return examiner;
    }

    /** Their names, by their numbers. */
    static List<String> names() {
        return devices().stream().map(Device::name).toList();
    }

    @Override
    public List<DeviceWorker> open(
            DeviceChoice choice, int position, int ranks, List<KernelSource> kernels, String net) {
        List<DeviceWorker> queues = new ArrayList<>();
        for (int number : choice.deal(names(), position, ranks)) {
            Device device = devices().get(number);
            Device.Build build = device.build(KernelSource.program(kernels));
            queues.add(new DeviceQueue(
                    device, build.program().orElseThrow(() -> refusal(device, build.log(), kernels, net))));
        }
        return queues;
    }

    private static BadInputException refusal(Device device, String log, List<KernelSource> kernels, String net) {
        StringBuilder report = new StringBuilder();
        for (KernelSource.BuildError error : KernelSource.errors(log, kernels.size())) {
            KernelSource piece = kernels.get(error.piece());
            SourceText text = new SourceText("", piece.text());
            report.append("\n" + piece.shownName(net) + ":" + error.line() + ":" + error.column() + ": error: ")
                    .append(error.message() + "\n")
                    .append(text.pointAt(text.offset(error.line() - piece.line() + 1, error.column()))
                            .stripTrailing());
        }
        return new BadInputException("the kernels do not build on " + device.name() + ":"
                + (report.isEmpty() ? "\n" + log.strip() : report));
    }

    static synchronized List<Device> devices() {
        if (found == null) {
            found = load() ? search() : List.of();
        }
        return found;
    }

    private static boolean load() {
        keepArithmeticExceptions();
        if (System.getProperty("os.name").equals("Linux") && !hasLoader()) {
            return false;
        }
        // JOCL unpacks its library under one name for all processes, so each gets a folder of its own.
        String shared = System.getProperty("java.io.tmpdir");
        try {
            File own = Files.createTempDirectory("jeton-jocl").toFile();
            System.setProperty("java.io.tmpdir", own.getPath());
            try {
                CL.setExceptionsEnabled(false);
                return true;
            } finally {
                System.setProperty("java.io.tmpdir", shared);
                List.of(Objects.requireNonNullElse(own.listFiles(), new File[0]))
                        .forEach(File::delete);
                var _ = own.delete();
            }
        } catch (IOException e) {
            throw new BadInputException("OpenCL needs a temporary folder, and " + shared + " takes none", e);
        } catch (LinkageError _) {
            return false;
        }
    }

    /** JOCL would complain of a missing one on standard output, which is the program's. */
    @SuppressWarnings("restricted")
    private static boolean hasLoader() {
        try {
            var _ = SymbolLookup.libraryLookup("libOpenCL.so.1", Arena.global());
            return true;
        } catch (IllegalArgumentException _) {
            return false;
        }
    }

    /** PoCL would take over the signal by which the JVM finds a division by zero. */
    @SuppressWarnings("restricted")
    private static void keepArithmeticExceptions() {
        Linker linker = Linker.nativeLinker();
        linker.defaultLookup().find("setenv").ifPresent(setenv -> {
            try (Arena arena = Arena.ofConfined()) {
                linker.downcallHandle(
                                setenv,
                                FunctionDescriptor.of(
                                        ValueLayout.JAVA_INT,
                                        ValueLayout.ADDRESS,
                                        ValueLayout.ADDRESS,
                                        ValueLayout.JAVA_INT))
                        .invoke(arena.allocateFrom("POCL_SIGFPE_HANDLER"), arena.allocateFrom("0"), 1);
            } catch (Throwable e) {
                throw new IllegalStateException(e);
            }
        });
    }

    private static List<Device> search() {
        int[] count = new int[1];
        if (CL.clGetPlatformIDs(0, null, count) != CL.CL_SUCCESS || count[0] == 0) {
            return List.of();
        }
        cl_platform_id[] platforms = new cl_platform_id[count[0]];
        Device.check(CL.clGetPlatformIDs(platforms.length, platforms, null), "listing the platforms");
        List<Device> all = new ArrayList<>();
        for (cl_platform_id platform : platforms) {
            if (CL.clGetDeviceIDs(platform, CL.CL_DEVICE_TYPE_ALL, 0, null, count) == CL.CL_SUCCESS && count[0] > 0) {
                cl_device_id[] ids = new cl_device_id[count[0]];
                Device.check(
                        CL.clGetDeviceIDs(platform, CL.CL_DEVICE_TYPE_ALL, ids.length, ids, null),
                        "listing the devices");
                for (cl_device_id id : ids) {
                    Device device = new Device(platform, id);
                    if (device.isUsable()) {
                        all.add(device);
                    }
                }
            }
        }
        return List.copyOf(all);
    }
}
