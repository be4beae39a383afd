package org.jeton.runtime.opencl;

import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.jeton.runtime.KernelSampler;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.counting.MachineProperty;
import org.jeton.runtime.program.KernelProgram;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_command_queue;
import org.jocl.cl_context;
import org.jocl.cl_context_properties;
import org.jocl.cl_device_id;
import org.jocl.cl_mem;
import org.jocl.cl_platform_id;
import org.jocl.cl_program;
import org.jocl.cl_sampler;
import org.jspecify.annotations.Nullable;

/** One device, with the context and the programs that all its workers in this process share. Any thread may use it. */
public final class Device {
    private interface Query {
        int ask(long size, @Nullable Pointer value, long @Nullable [] needed);
    }

    /** Comments say nothing about what kernels use. */
    private static final Pattern COMMENT = Pattern.compile("//.*|(?s:/\\*.*?\\*/)");

    final DeviceMemory memory;

    /** The launches of this process that have not been seen to end. */
    final AtomicInteger kernelsAtWork = new AtomicInteger();

    private final cl_platform_id platform;
    private final cl_device_id id;
    private final String name;
    private final long localBytes;
    private final Map<KernelProgram, KernelBuild> builds = new HashMap<>();
    private final Map<KernelSampler, cl_sampler> samplers = new HashMap<>();
    private @Nullable cl_context context;
    private @Nullable cl_command_queue spare;

    Device(cl_platform_id platform, cl_device_id id) {
        this.platform = platform;
        this.id = id;
        name = text(CL.CL_DEVICE_NAME);
        localBytes = number(CL.CL_DEVICE_LOCAL_MEM_SIZE);
        memory = new DeviceMemory(number(CL.CL_DEVICE_GLOBAL_MEM_SIZE));
    }

    /** The local memory that one group may use. */
    long localBytes() {
        return localBytes;
    }

    String name() {
        return name;
    }

    SequencedMap<String, String> properties() {
        long type = number(CL.CL_DEVICE_TYPE);
        long bytes = number(CL.CL_DEVICE_GLOBAL_MEM_SIZE);
        int[] units = new int[1];
        CL.clGetDeviceInfo(id, CL.CL_DEVICE_MAX_COMPUTE_UNITS, Sizeof.cl_int, Pointer.to(units), null);
        SequencedMap<String, String> properties = new LinkedHashMap<>();
        properties.put("Name", name);
        properties.put(
                "Kind",
                (type & CL.CL_DEVICE_TYPE_GPU) != 0 ? "GPU" : (type & CL.CL_DEVICE_TYPE_CPU) != 0 ? "CPU" : "other");
        properties.put("Vendor", text(CL.CL_DEVICE_VENDOR));
        properties.put("Version", text(CL.CL_DEVICE_VERSION));
        properties.put("Compute units", units[0] == 0 ? "" : String.valueOf(units[0]));
        properties.put("Memory", bytes == 0 ? "" : MachineProperty.size(bytes));
        properties.replaceAll((_, value) -> value.isEmpty() ? "cannot be read" : value);
        return properties;
    }

    /** Zero if it cannot be read. */
    private long number(int which) {
        long[] value = new long[1];
        CL.clGetDeviceInfo(id, which, Sizeof.cl_long, Pointer.to(value), null);
        return value[0];
    }

    private String text(int which) {
        return text((size, value, needed) -> CL.clGetDeviceInfo(id, which, size, value, needed));
    }

    /** Why no kernel can run on it; empty if one can. */
    Optional<String> defect() {
        boolean little = ByteOrder.LITTLE_ENDIAN.equals(ByteOrder.nativeOrder());
        return Optional.ofNullable(
                !flag(CL.CL_DEVICE_AVAILABLE)
                        ? "it is not available"
                        : !flag(CL.CL_DEVICE_COMPILER_AVAILABLE)
                                ? "it has no compiler"
                                : flag(CL.CL_DEVICE_ENDIAN_LITTLE) != little ? "it has another byte order" : null);
    }

    private boolean flag(int which) {
        int[] value = new int[1];
        return CL.clGetDeviceInfo(id, which, Sizeof.cl_int, Pointer.to(value), null) == CL.CL_SUCCESS && value[0] != 0;
    }

    synchronized cl_context context() {
        if (context == null) {
            cl_context_properties properties = new cl_context_properties();
            properties.addProperty(CL.CL_CONTEXT_PLATFORM, platform);
            int[] code = new int[1];
            cl_context made = CL.clCreateContext(properties, 1, new cl_device_id[] {id}, null, null, code);
            check(code[0], "opening " + name);
            context = made;
        }
        return context;
    }

    synchronized KernelBuild build(KernelProgram kernels) {
        return builds.computeIfAbsent(kernels, _ -> {
            try {
                return compile(kernels);
            } catch (RunException e) {
                return new KernelBuild(Optional.empty(), String.valueOf(e.getMessage()), "");
            }
        });
    }

    private KernelBuild compile(KernelProgram kernels) {
        int[] code = new int[1];
        cl_program program = CL.clCreateProgramWithSource(context(), 1, new String[] {kernels.text()}, null, code);
        check(code[0], "reading the kernels");
        String flags = String.join(" ", kernels.flags());
        int result = CL.clBuildProgram(program, 1, new cl_device_id[] {id}, ("-w " + flags).strip(), null, null);
        if (result == CL.CL_SUCCESS) {
            return new KernelBuild(Optional.of(program), "", "");
        }
        String log = text((size, value, needed) ->
                CL.clGetProgramBuildInfo(program, id, CL.CL_PROGRAM_BUILD_LOG, size, value, needed));
        CL.clReleaseProgram(program);
        if (result != CL.CL_BUILD_PROGRAM_FAILURE || log.isBlank()) {
            log = (CL.stringFor_errorCode(result) + " " + flags).strip() + "\n" + log;
        }
        return new KernelBuild(Optional.empty(), kernels.withPlaces(log), lackFor(kernels));
    }

    /** What kernels mention and the device does not have; empty if there is nothing. */
    private String lackFor(KernelProgram kernels) {
        String source = COMMENT.matcher(kernels.text()).replaceAll(" ");
        if (Pattern.compile("\\bdouble\\d*\\b").matcher(source).find() && number(CL.CL_DEVICE_DOUBLE_FP_CONFIG) == 0) {
            return "doubles";
        }
        if (Pattern.compile("\\bimage\\dd\\w*_t\\b").matcher(source).find() && !flag(CL.CL_DEVICE_IMAGE_SUPPORT)) {
            return "images";
        }
        List<String> extensions = List.of(text(CL.CL_DEVICE_EXTENSIONS).split(" ", -1));
        // One that an #if asks about is a choice, and no need.
        return Pattern.compile("EXTENSION\\s+(cl_\\w+)\\s*:\\s*enable")
                .matcher(source)
                .results()
                .map(found -> found.group(1))
                .filter(extension -> !extensions.contains(extension)
                        && !Pattern.compile("#\\s*(el)?if.*\\b" + extension + "\\b")
                                .matcher(source)
                                .find())
                .findFirst()
                .orElse("");
    }

    @SuppressWarnings("deprecation") // Its successor needs OpenCL 2.0, which many drivers lack.
    synchronized cl_sampler sampler(KernelSampler sampler) {
        return samplers.computeIfAbsent(sampler, _ -> {
            int[] code = new int[1];
            cl_sampler made = CL.clCreateSampler(
                    context(),
                    sampler.isNormalised(),
                    CL.CL_ADDRESS_NONE + addressing(sampler),
                    sampler.interpolates() ? CL.CL_FILTER_LINEAR : CL.CL_FILTER_NEAREST,
                    code);
            check(code[0], "making a sampler on " + name);
            return made;
        });
    }

    /** The position of a sampler's addressing mode among OpenCL's. */
    static int addressing(KernelSampler sampler) {
        return switch (sampler.edge()) {
            case NONE -> 0;
            case CLAMP_TO_EDGE -> 1;
            case CLAMP -> 2;
            case REPEAT -> 3;
            case MIRRORED_REPEAT -> 4;
        };
    }

    @SuppressWarnings("deprecation") // Its successor needs OpenCL 2.0, which many drivers lack.
    cl_command_queue newQueue(boolean profiles) {
        int[] code = new int[1];
        cl_command_queue queue =
                CL.clCreateCommandQueue(context(), id, profiles ? CL.CL_QUEUE_PROFILING_ENABLE : 0, code);
        check(code[0], "opening a queue on " + name);
        return queue;
    }

    /** For what is read outside any launch. */
    synchronized cl_command_queue spareQueue() {
        if (spare == null) {
            spare = newQueue(false);
        }
        return spare;
    }

    Kernel kernel(cl_program program, String kernel) {
        return Kernel.of(program, id, kernel);
    }

    DeviceMemory.Buffer allocate(long bytes) {
        int[] code = new int[1];
        cl_mem[] made = new cl_mem[1];
        memory.expect(bytes);
        int result = memory.retrying(() -> {
            made[0] = CL.clCreateBuffer(context(), CL.CL_MEM_READ_WRITE, Math.max(1, bytes), null, code);
            return code[0];
        });
        check(result, "allocating " + bytes + " bytes on " + name);
        return memory.add(made[0], bytes);
    }

    static String nameOf(cl_platform_id platform) {
        return text((size, value, needed) -> CL.clGetPlatformInfo(platform, CL.CL_PLATFORM_NAME, size, value, needed));
    }

    private static String text(Query query) {
        long[] size = new long[1];
        if (query.ask(0, null, size) != CL.CL_SUCCESS || size[0] == 0) {
            return "";
        }
        byte[] bytes = new byte[(int) size[0]];
        check(query.ask(bytes.length, Pointer.to(bytes), null), "asking the driver");
        return new String(bytes, StandardCharsets.UTF_8).replace("\0", "").strip();
    }

    static void check(int code, String doing) {
        if (code != CL.CL_SUCCESS) {
            throw new RunException("OpenCL failed while " + doing + ": " + CL.stringFor_errorCode(code));
        }
    }
}
