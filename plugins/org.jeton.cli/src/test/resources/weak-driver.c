// Stands in front of OpenCL's loader, and gives its devices the shortcomings that the variable WEAK names.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <dlfcn.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#define REAL(function) ((__typeof__(&function)) dlsym(dlopen("libloader.so", RTLD_NOW), #function))

static const long ROOM = 1 << 20;
static atomic_long held;
static cl_device_id first;

static int is(const char* shortcoming) {
    return strstr(getenv("WEAK"), shortcoming) != NULL;
}

static int lacksDoubles(cl_device_id device) {
    return is("doubles") && device == first;
}

cl_int clGetDeviceIDs(cl_platform_id platform, cl_device_type type, cl_uint room, cl_device_id* ids, cl_uint* count) {
    if (type >> 32 || is("list")) {
        return CL_INVALID_DEVICE_TYPE;
    }
    cl_int result = REAL(clGetDeviceIDs)(platform, type, room, ids, count);
    first = ids && !first ? ids[0] : first;
    return result;
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info which, size_t room, void* value, size_t* size) {
    cl_int result = REAL(clGetDeviceInfo)(device, which, room, value, size);
    if (which == CL_DEVICE_DOUBLE_FP_CONFIG && lacksDoubles(device)) {
        memset(value, 0, room);
    }
    return result;
}

// The kernel with doubles is called root.
cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id* devices, const char* options,
                      void (*notify)(cl_program, void*), void* data) {
    return REAL(clBuildProgram)(program, count, devices, lacksDoubles(*devices) ? "-Droot=0" : options, notify, data);
}

cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void* host, cl_int* result) {
    if (is("allocate") && held + (long) size > ROOM) {
        *result = CL_MEM_OBJECT_ALLOCATION_FAILURE;
        return NULL;
    }
    held += size;
    return REAL(clCreateBuffer)(context, flags, size, host, result);
}

cl_int clReleaseMemObject(cl_mem memory) {
    size_t size = 0;
    REAL(clGetMemObjectInfo)(memory, CL_MEM_SIZE, sizeof size, &size, NULL);
    held -= size;
    return REAL(clReleaseMemObject)(memory);
}

cl_int clEnqueueWriteBuffer(cl_command_queue queue, cl_mem memory, cl_bool blocks, size_t offset, size_t size, const void* from,
                            cl_uint count, const cl_event* after, cl_event* event) {
    return is("upload") && held > ROOM
               ? CL_MEM_OBJECT_ALLOCATION_FAILURE
               : REAL(clEnqueueWriteBuffer)(queue, memory, blocks, offset, size, from, count, after, event);
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t* offset,
                              const size_t* size, const size_t* group, cl_uint count, const cl_event* after, cl_event* event) {
    return is("launch") && held > ROOM
               ? CL_OUT_OF_RESOURCES
               : REAL(clEnqueueNDRangeKernel)(queue, kernel, dimensions, offset, size, group, count, after, event);
}
