package org.jeton.baselines;

import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_command_queue;
import org.jocl.cl_context;
import org.jocl.cl_device_id;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jocl.cl_platform_id;
import org.jocl.cl_program;

/** The calls of the device benchmark, by hand: {@code LENGTH COUNT}. */
public final class OnJocl {
    private static final String SOURCE = "kernel void scale(global float* xs, float factor) {"
            + " xs[get_global_id(0)] = xs[get_global_id(0)] * factor + 1; }";

    private OnJocl() {}

    @SuppressWarnings("deprecation")
    public static void main(String[] words) {
        float[] xs = new float[Integer.parseInt(words[0])];
        int count = Integer.parseInt(words[1]);
        CL.setExceptionsEnabled(true);
        cl_platform_id[] platforms = new cl_platform_id[1];
        CL.clGetPlatformIDs(1, platforms, null);
        cl_device_id[] devices = new cl_device_id[1];
        CL.clGetDeviceIDs(platforms[0], CL.CL_DEVICE_TYPE_ALL, 1, devices, null);
        cl_context context = CL.clCreateContext(null, 1, devices, null, null, null);
        cl_command_queue queue = CL.clCreateCommandQueue(context, devices[0], 0, null);
        cl_program program = CL.clCreateProgramWithSource(context, 1, new String[] {SOURCE}, null, null);
        CL.clBuildProgram(program, 1, devices, null, null, null);
        cl_kernel kernel = CL.clCreateKernel(program, "scale", null);
        long bytes = (long) Sizeof.cl_float * xs.length;
        cl_mem buffer = CL.clCreateBuffer(context, CL.CL_MEM_READ_WRITE, bytes, null, null);
        long start = 0;
        for (int round = -count; round < count; round++) {
            start = round == 0 ? System.nanoTime() : start;
            CL.clEnqueueWriteBuffer(queue, buffer, true, 0, bytes, Pointer.to(xs), 0, null, null);
            CL.clSetKernelArg(kernel, 0, Sizeof.cl_mem, Pointer.to(buffer));
            CL.clSetKernelArg(kernel, 1, Sizeof.cl_float, Pointer.to(new float[] {0.5f}));
            CL.clEnqueueNDRangeKernel(queue, kernel, 1, null, new long[] {xs.length}, null, 0, null, null);
            CL.clEnqueueReadBuffer(queue, buffer, true, 0, bytes, Pointer.to(xs), 0, null, null);
        }
        System.out.println((System.nanoTime() - start) / 1e3 / count + " " + xs[xs.length - 1]);
    }
}
