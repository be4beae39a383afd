package org.jeton.runtime.opencl;

import java.util.Arrays;
import org.jeton.runtime.codec.RunException;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_device_id;
import org.jocl.cl_kernel;
import org.jocl.cl_program;

/**
 * One worker's instance of a kernel, since only one thread may set its arguments.
 *
 * @param localBytes the local memory of its own variables, without that of its parameters
 */
record Kernel(String name, cl_kernel handle, GroupSizes.Limits limits, long localBytes) {
    static Kernel of(cl_program program, cl_device_id device, String name) {
        int[] code = new int[1];
        cl_kernel handle = CL.clCreateKernel(program, name, code);
        if (code[0] == CL.CL_INVALID_KERNEL_NAME) {
            throw new RunException("the built program has no kernel " + name
                    + "; rename it if OpenCL C has a function of that name, or see whether an #if leaves it out");
        }
        Device.check(code[0], "finding the kernel " + name);
        long[] required = ask(handle, device, CL.CL_KERNEL_COMPILE_WORK_GROUP_SIZE, 3);
        return new Kernel(
                name,
                handle,
                new GroupSizes.Limits(
                        ask(handle, device, CL.CL_KERNEL_WORK_GROUP_SIZE, 1)[0],
                        Arrays.stream(required).filter(size -> size > 0).boxed().toList()),
                ask(handle, device, CL.CL_KERNEL_LOCAL_MEM_SIZE, 1)[0]);
    }

    private static long[] ask(cl_kernel handle, cl_device_id device, int which, int count) {
        long[] values = new long[count];
        Device.check(
                CL.clGetKernelWorkGroupInfo(
                        handle, device, which, (long) count * Sizeof.cl_long, Pointer.to(values), null),
                "asking for a kernel's limits");
        return values;
    }

    /** Those that its attribute requires, which OpenCL does not fill in by itself; else none. */
    long[] requiredGroups(int dimensions) {
        return limits.required().isEmpty()
                ? new long[0]
                : limits.required().stream()
                        .limit(dimensions)
                        .mapToLong(Long::longValue)
                        .toArray();
    }
}
