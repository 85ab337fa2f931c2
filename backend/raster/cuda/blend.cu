// Blend one pixel in each thread. LAYERS, LIMITED and WITH_DEPTH are set for each variant.
//
// A block is a square of 8 or 16 pixels, and the blocks of a larger tile share its list. A block
// loads a batch of splats into shared memory. Each warp, 8 x 4 pixels, then votes on 32 of them at
// a time, and blends only those whose ellipse reaches it.

constexpr int MAX_THREADS = 256, WARP_WIDTH = 8, WARP_HEIGHT = 4;
constexpr unsigned WHOLE_WARP = 0xffffffffu;

// Nothing is farther than an infinite limit, not even a plane beyond its horizon.
__device__ inline float nearness_of(float depth, int orthographic) {
    if (!(depth < INFINITE)) return -INFINITE;
    return orthographic ? -depth : 1.0f / fmaxf(depth, 1e-30f);
}

// Whether a splat's ellipse reaches the warp whose first pixel's centre is (left, top).
__device__ inline bool reaches(const Record& splat, float left, float top) {
    float2 span = span_of(splat, top, top + (WARP_HEIGHT - 1));
    return span.y >= left && span.x <= left + (WARP_WIDTH - 1);
}

// splats and edges are Binned in tensors.py, and layers, depths and limits are Canvas.
extern "C" __global__ void __launch_bounds__(MAX_THREADS) blend(
    const Record* __restrict__ records, const int* __restrict__ splats,
    const int* __restrict__ edges, int side, int tile_size, int tiles_across, int width, int height,
    int orthographic, float stop_transmittance, float4* __restrict__ layers,
    float* __restrict__ depths, const float* __restrict__ limits
) {
    __shared__ Record batch[MAX_THREADS];
    int thread = threadIdx.x, threads = blockDim.x, lane = thread % 32, warp = thread / 32;
    int left = blockIdx.x * side + warp % (side / WARP_WIDTH) * WARP_WIDTH;
    int top = blockIdx.y * side + warp / (side / WARP_WIDTH) * WARP_HEIGHT;
    int tile = top / tile_size * tiles_across + left / tile_size;
    int begin = edges[tile], end = edges[tile + 1];
    if (begin == end) return;

    int column = left + lane % WARP_WIDTH, row = top + lane / WARP_WIDTH;
    bool inside = column < width && row < height;
    long long pixel = (long long)row * width + column, area = (long long)width * height;
    float4 colour[LAYERS];  // w is the transmittance
    float depth[LAYERS], limit[LAYERS];
#pragma unroll
    for (int layer = 0; layer < LAYERS; layer++) {
        // A thread outside the picture starts opaque, so that it keeps no warp running.
        colour[layer] = inside ? layers[layer * area + pixel] : float4{0.0f, 0.0f, 0.0f, 1.0f};
        colour[layer].w = 1.0f - colour[layer].w;
        depth[layer] = WITH_DEPTH && inside ? depths[layer * area + pixel] : 0.0f;
        limit[layer] = LIMITED && inside ? nearness_of(limits[layer * area + pixel], orthographic) : 0.0f;
    }

    bool warp_stopped = false;
    for (int first = begin; first < end; first += threads) {
        // Also the barrier that keeps the last batch until every warp has read it.
        if (__syncthreads_and(warp_stopped)) break;
        int count = end - first < threads ? end - first : threads;
        if (thread < count) batch[thread] = records[splats[first + thread]];
        __syncthreads();

        for (int group = 0; group < count && !warp_stopped; group += 32) {
            bool wanted = group + lane < count && reaches(batch[group + lane], left + 0.5f, top + 0.5f);
            for (unsigned votes = __ballot_sync(WHOLE_WARP, wanted); votes; votes &= votes - 1) {
                const Record& splat = batch[group + __ffs(votes) - 1];
                float dx = column + 0.5f - splat.x, dy = row + 0.5f - splat.y;
                float u = splat.ux * dx + splat.uy * dy, v = splat.vy * dy;
                float power = splat.log_opacity - v * v - u * u;
                if (!(power >= LOG2_MIN_ALPHA)) continue;
                float alpha = fminf(exp2f(power), MAX_ALPHA);
                float nearness = nearness_of(splat.depth, orthographic)
                    + splat.slope_x * dx + splat.slope_y * dy;
#pragma unroll
                for (int layer = 0; layer < LAYERS; layer++) {
                    if (colour[layer].w < stop_transmittance) continue;
                    if (LIMITED && !(nearness > limit[layer])) continue;
                    float weight = alpha * colour[layer].w;
                    colour[layer].x += weight * splat.red;
                    colour[layer].y += weight * splat.green;
                    colour[layer].z += weight * splat.blue;
                    colour[layer].w -= weight;
                    depth[layer] += weight * splat.depth;
                }
            }
            bool stopped = true;
#pragma unroll
            for (int layer = 0; layer < LAYERS; layer++) {
                stopped = stopped && colour[layer].w < stop_transmittance;
            }
            warp_stopped = __all_sync(WHOLE_WARP, stopped);
        }
    }

    if (!inside) return;
#pragma unroll
    for (int layer = 0; layer < LAYERS; layer++) {
        colour[layer].w = 1.0f - colour[layer].w;
        layers[layer * area + pixel] = colour[layer];
        if (WITH_DEPTH) depths[layer * area + pixel] = depth[layer];
    }
}
