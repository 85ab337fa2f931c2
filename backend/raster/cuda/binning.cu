// Make one splat-tile pair in each thread, so that a splat which fills the screen stalls no warp.

// order and pair_ends are Sorted in tensors.py. Makes pair_count pairs, from first_pair on.
extern "C" __global__ void make_pairs(
    const int4* __restrict__ boxes, const long long* __restrict__ order,
    const long long* __restrict__ pair_ends, int splat_count, long long first_pair, int pair_count,
    int tiles_across, int* __restrict__ tiles, int* __restrict__ splats
) {
    int index = blockIdx.x * blockDim.x + threadIdx.x;
    if (index >= pair_count) return;
    long long pair = first_pair + index;

    // The first splat whose pairs end after this one. A warp's searches take nearly one path.
    int low = 0, high = splat_count - 1;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (pair_ends[middle] > pair) high = middle;
        else low = middle + 1;
    }
    int splat = (int)order[low];
    int within = (int)(pair - (low ? pair_ends[low - 1] : 0));
    int4 box = boxes[splat];
    if (unsigned mask = box.w) {  // it names the tiles of the box that the splat reaches
        for (; within; within--) mask &= mask - 1;
        within = __ffs(mask) - 1;
    }
    tiles[index] = (box.y + within / box.z) * tiles_across + box.x + within % box.z;
    splats[index] = splat;
}
