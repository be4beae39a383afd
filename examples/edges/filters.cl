kernel void invert(global float* pixels) {
    size_t i = get_global_id(0);
    pixels[i] = 1 - pixels[i];
}

/* One half of a Gaussian blur: along a direction, with the border's pixels repeated. */
kernel void smear(global const float* from, global float* to, constant float* weights, int radius, int2 direction) {
    int2 here = (int2) (get_global_id(0), get_global_id(1));
    int2 last = (int2) (get_global_size(0), get_global_size(1)) - 1;
    float sum = 0;
    for (int k = -radius; k <= radius; k++) {
        int2 there = clamp(here + k * direction, (int2) (0), last);
        sum += weights[k + radius] * from[there.y * (last.x + 1) + there.x];
    }
    to[here.y * (last.x + 1) + here.x] = sum;
}
