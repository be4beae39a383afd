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
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.device.DeviceChoice;
import org.jeton.runtime.device.DeviceDriver;
import org.jeton.runtime.device.DeviceWorker;
import org.jocl.CL;
import org.jocl.cl_device_id;
import org.jocl.cl_platform_id;
import org.jspecify.annotations.Nullable;

/** This machine's devices. They are looked for once, under a lock, since some drivers fail if two threads look at once. */
public final class OpenCl implements DeviceDriver, DeviceArray.Maker {
    /** JOCL's constant is -1, whose upper bits Rusticl refuses. */
    private static final long ALL_TYPES = 0xFFFFFFFFL;

    /** The loader's answer where no driver is installed. */
    private static final int NO_PLATFORM = -1001;

    private static final List<String> TROUBLES = new ArrayList<>();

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
    public List<DeviceWorker> open(DeviceChoice choice, int position, int ranks, Kernels kernels) {
        troubles().forEach(DeviceDealer::warn);
        List<DeviceWorker> queues = new ArrayList<>();
        for (Device device : new DeviceDealer(devices(), choice, position, ranks, kernels).deal()) {
            queues.add(new DeviceQueue(
                    device, device.build(kernels.program()).program().orElseThrow()));
        }
        LaunchExaminer judge = examiner;
        if (judge != null) {
            judge.prepare(kernels.program());
        }
        return queues;
    }

    /** What has kept devices off the list, in sentences. */
    static synchronized List<String> troubles() {
        var _ = devices();
        return List.copyOf(TROUBLES);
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
        } catch (LinkageError e) {
            // Elsewhere this is also how a machine without OpenCL answers.
            if (System.getProperty("os.name").equals("Linux")) {
                TROUBLES.add("OpenCL is installed, but cannot be loaded: "
                        + String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
            }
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

    /** A platform that fails costs only its own devices. */
    private static List<Device> search() {
        List<Device> all = new ArrayList<>();
        for (cl_platform_id platform : platforms()) {
            try {
                addDevices(platform, all);
            } catch (RunException e) {
                TROUBLES.add(String.valueOf(e.getMessage()));
            }
        }
        return List.copyOf(all);
    }

    private static List<cl_platform_id> platforms() {
        int[] count = new int[1];
        int result = CL.clGetPlatformIDs(0, null, count);
        cl_platform_id[] platforms = new cl_platform_id[count[0]];
        if (result == CL.CL_SUCCESS && count[0] > 0) {
            result = CL.clGetPlatformIDs(platforms.length, platforms, null);
        }
        if (result != CL.CL_SUCCESS && result != NO_PLATFORM) {
            TROUBLES.add("OpenCL failed while listing its platforms: " + CL.stringFor_errorCode(result));
        }
        return result == CL.CL_SUCCESS ? List.of(platforms) : List.of();
    }

    private static void addDevices(cl_platform_id platform, List<Device> all) {
        int[] count = new int[1];
        int result = CL.clGetDeviceIDs(platform, ALL_TYPES, 0, null, count);
        if (result == CL.CL_DEVICE_NOT_FOUND || (result == CL.CL_SUCCESS && count[0] == 0)) {
            return;
        }
        String doing = "listing the devices of " + Device.nameOf(platform);
        Device.check(result, doing);
        cl_device_id[] ids = new cl_device_id[count[0]];
        Device.check(CL.clGetDeviceIDs(platform, ALL_TYPES, ids.length, ids, null), doing);
        for (cl_device_id id : ids) {
            Device device = new Device(platform, id);
            device.defect()
                    .ifPresentOrElse(
                            why -> TROUBLES.add("the OpenCL device " + device.name() + " is left out, as " + why),
                            () -> all.add(device));
        }
    }
}
