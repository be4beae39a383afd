// Each fault, and then its repair.

// A race in local memory: a neighbour's value may not be there yet.
kernel void rotate_faulty(global int* data, local int* row) {
    int i = get_local_id(0);
    row[i] = data[get_global_id(0)];
    data[get_global_id(0)] = row[(i + 1) % get_local_size(0)];
}

kernel void rotate_repaired(global int* data, local int* row) {
    int i = get_local_id(0);
    row[i] = data[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    data[get_global_id(0)] = row[(i + 1) % get_local_size(0)];
}

// A race in global memory: two work-items may raise the same old count.
kernel void histogram_faulty(global const int* data, global int* bins) {
    bins[data[get_global_id(0)] % 8]++;
}

kernel void histogram_repaired(global const int* data, global int* bins) {
    atomic_inc(&bins[data[get_global_id(0)] % 8]);
}

// Barrier divergence: only those that still add reach the barrier.
kernel void sum_faulty(global const int* data, global int* sums, local int* part) {
    int i = get_local_id(0);
    part[i] = data[get_global_id(0)];
    for (int step = get_local_size(0) / 2; step > 0; step /= 2) {
        if (i < step) {
            barrier(CLK_LOCAL_MEM_FENCE);
            part[i] += part[i + step];
        }
    }
    if (i == 0) sums[get_group_id(0)] = part[0];
}

kernel void sum_repaired(global const int* data, global int* sums, local int* part) {
    int i = get_local_id(0);
    part[i] = data[get_global_id(0)];
    for (int step = get_local_size(0) / 2; step > 0; step /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (i < step) {
            part[i] += part[i + step];
        }
    }
    if (i == 0) sums[get_group_id(0)] = part[0];
}

// Out of bounds: the last work-item has no right neighbour.
kernel void slope_faulty(global const int* data, global int* slopes) {
    int i = get_global_id(0);
    slopes[i] = data[i + 1] - data[i];
}

kernel void slope_repaired(global const int* data, global int* slopes) {
    int i = get_global_id(0);
    slopes[i] = i + 1 < get_global_size(0) ? data[i + 1] - data[i] : 0;
}

// A deadlock in lock step: the winner cannot leave the loop before its warp does.
kernel void count_faulty(volatile global int* total, volatile global int* lock) {
    while (atomic_cmpxchg(lock, 0, 1) != 0) {}
    *total += 1;
    mem_fence(CLK_GLOBAL_MEM_FENCE);
    atomic_xchg(lock, 0);
}

kernel void count_repaired(volatile global int* total, volatile global int* lock) {
    for (volatile bool done = false; !done;) {
        if (atomic_cmpxchg(lock, 0, 1) == 0) {
            *total += 1;
            mem_fence(CLK_GLOBAL_MEM_FENCE);
            atomic_xchg(lock, 0);
            done = true;
        }
    }
}
