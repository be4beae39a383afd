package org.jeton.runtime.opencl;

import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.counting.MachineProperty;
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
import org.jspecify.annotations.Nullable;

/** One device, with the context and the programs that all its workers in this process share. Any thread may use it. */
public final class Device {
    /** What building gave: a program, or else the reasons in the log. */
    record Build(Optional<cl_program> program, String log) {}

    private interface Query {
        int ask(long size, @Nullable Pointer value, long @Nullable [] needed);
    }

    private final cl_platform_id platform;
    private final cl_device_id id;
    private final String name;
    private final long localBytes;
    private final Map<String, Build> builds = new HashMap<>();
    private @Nullable cl_context context;
    private @Nullable cl_command_queue spare;

    Device(cl_platform_id platform, cl_device_id id) {
        this.platform = platform;
        this.id = id;
        name = text(CL.CL_DEVICE_NAME);
        localBytes = number(CL.CL_DEVICE_LOCAL_MEM_SIZE);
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
        long memory = number(CL.CL_DEVICE_GLOBAL_MEM_SIZE);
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
        properties.put("Memory", memory == 0 ? "" : MachineProperty.size(memory));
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

    /** Whether it is there, can compile, and orders bytes as this machine does. */
    boolean isUsable() {
        return flag(CL.CL_DEVICE_AVAILABLE)
                && flag(CL.CL_DEVICE_COMPILER_AVAILABLE)
                && flag(CL.CL_DEVICE_ENDIAN_LITTLE) == ByteOrder.LITTLE_ENDIAN.equals(ByteOrder.nativeOrder());
    }

    private boolean flag(int which) {
        int[] value = new int[1];
        return CL.clGetDeviceInfo(id, which, Sizeof.cl_int, Pointer.to(value), null) == CL.CL_SUCCESS && value[0] != 0;
    }

    private synchronized cl_context context() {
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

    synchronized Build build(String source) {
        return builds.computeIfAbsent(source, _ -> {
            // JOCL would pass a text in Java's own variant of UTF-8. The columns of errors stay right this way.
            String plain = source.replaceAll("[^\\x01-\\x7f]", "?");
            int[] code = new int[1];
            cl_program program = CL.clCreateProgramWithSource(context(), 1, new String[] {plain}, null, code);
            check(code[0], "reading the kernels");
            int result = CL.clBuildProgram(program, 1, new cl_device_id[] {id}, "-w", null, null);
            if (result == CL.CL_SUCCESS) {
                return new Build(Optional.of(program), "");
            }
            String log = text((size, value, needed) ->
                    CL.clGetProgramBuildInfo(program, id, CL.CL_PROGRAM_BUILD_LOG, size, value, needed));
            CL.clReleaseProgram(program);
            return new Build(Optional.empty(), log.isBlank() ? CL.stringFor_errorCode(result) : log);
        });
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

    cl_mem allocate(long bytes) {
        int[] code = new int[1];
        cl_mem memory = CL.clCreateBuffer(context(), CL.CL_MEM_READ_WRITE, Math.max(1, bytes), null, code);
        check(code[0], "allocating " + bytes + " bytes on " + name);
        return memory;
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
