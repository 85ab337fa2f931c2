// For each cell of the picture, how near a splat must be to show in it: see progress.py.
//
// There are HORIZON_LEVELS sizes of cell. Each is four times as wide as the one before.

#include "common.slang"

groupshared float block_horizons[THREADS];

// The least of 4 x 4 horizons that are `step` apart.
float least_from(uint2 corner, uint step) {
    float least = HUGE;
    for (uint index = 0; index < 16; index++) {
        uint2 block = corner + step * uint2(index % 4, index / 4);
        least = min(least, block_horizons[block.y * 16 + block.x]);
    }
    return least;
}

// Has a group for each of the largest cells, and a thread for each of the smallest. turn: the slab.
[shader("compute"), numthreads(THREADS, 1, 1)]
void find_horizons(
    uint thread: SV_GroupIndex, uint3 group_id: SV_GroupID, uniform uint turn,
    ConstantBuffer<FrameConstants> frame, StructuredBuffer<float4> layers, StructuredBuffer<uint> limits,
    RWStructuredBuffer<float> horizons, RWStructuredBuffer<Atomic<uint>> receipts
) {
    defer sign_receipt(thread, group_id, receipts);
    uint2 cells = largest_cells(frame), block = uint2(thread % 16, thread / 16);
    uint group = group_index(group_id);
    if (group >= cells.x * cells.y) return;
    uint2 corner = uint2(group % cells.x, group / cells.x) * LARGEST_CELL + 4 * block;

    float horizon = HUGE;
    for (uint index = 0; index < 16 * frame.layer_count; index++) {
        uint2 pixel = corner + uint2(index % 4, index / 4 % 4);
        if (pixel.x >= frame.width || pixel.y >= frame.height) continue;
        uint place = (index / 16 * frame.height + pixel.y) * frame.width + pixel.x;
        if (turn == 0 || layers[place].w >= frame.stop_transmittance) {
            horizon = min(horizon, frame.has_limits != 0 ? nearness_of_limit(limits[place], frame) : -HUGE);
        }
    }
    for (uint level = 0; level < HORIZON_LEVELS; level++) {
        uint side = 1u << 2 * level;  // in blocks
        bool leads = block.x % side == 0 && block.y % side == 0;
        if (level > 0 && leads) horizon = least_from(block, side / 4);
        barrier();
        if (leads) {
            block_horizons[thread] = horizon;
            horizons[horizon_index(level, corner >> cell_shift(level), frame)] = horizon;
        }
        barrier();
    }
}
