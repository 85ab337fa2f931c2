// Put newly uploaded clusters into their places in a page, and into its encodings: see layout.py.

#include "common.slang"
#include "encoding.slang"

// One splat of a cluster that is laid out by packing.py.
struct PackedSplat {
    StructuredBuffer<uint> words;
    uint first_word;

    uint bits(uint row) { return words[first_word + row * CHUNK]; }
    float3 triple(uint row) { return asfloat(uint3(bits(row), bits(row + 1), bits(row + 2))); }
};

void store_triple(RWStructuredBuffer<uint> page, uint place, float3 values) {
    uint2 words = encode_triple(values);
    page[place] = words.x;
    page[place + CLUSTER] = words.y;
}

// arrivals: the number of clusters, the rows of their chunks, and how many of those are training pixels.
// Then for each cluster, where its words and its bounds go in the page. Then all their bounds, and
// all their words.
// Has a group for each cluster.
[shader("compute"), numthreads(CLUSTER, 1, 1)]
void place_clusters(
    uint thread: SV_GroupIndex, uint3 group_id: SV_GroupID, StructuredBuffer<uint> arrivals,
    RWStructuredBuffer<uint> page, RWStructuredBuffer<Atomic<uint>> receipts
) {
    defer sign_receipt(thread, group_id, receipts);
    uint cluster = group_index(group_id), count = arrivals[0], rows = arrivals[1], sh_end = rows - arrivals[2];
    if (cluster >= count) return;
    uint places = 3 + 2 * cluster, all_bounds = 3 + 2 * count, all_words = all_bounds + count * BOUNDS_SIZE;
    if (thread < BOUNDS_SIZE) page[arrivals[places + 1] + thread] = arrivals[all_bounds + cluster * BOUNDS_SIZE + thread];

    PackedSplat splat = {arrivals, all_words + (cluster * CLUSTER + thread / CHUNK * CHUNK) * rows + thread % CHUNK};
    uint target = arrivals[places] + thread;
    for (uint axis = 0; axis < 3; axis++) page[target + (PAGE_POSITION + axis) * CLUSTER] = splat.bits(POSITION + axis);
    store_triple(page, target + PAGE_SHAPE * CLUSTER, splat.triple(SHAPE));
    store_triple(page, target + (PAGE_SHAPE + 2) * CLUSTER, splat.triple(SHAPE + 3));
    store_triple(page, target + PAGE_COLOUR * CLUSTER, splat.triple(COLOUR));
    page[target + PAGE_SOURCE * CLUSTER] = splat.bits(SOURCE);
    uint first_copied = min(SH, sh_end);
    for (uint row = first_copied; row < rows; row++) page[target + (PAGE_SH + row - first_copied) * CLUSTER] = splat.bits(row);

    // A clear splat's logarithm is minus infinity. One whose shape has overflowed is not drawn either.
    bool is_drawn = true;
    for (uint row = SHAPE; row <= LOG_OPACITY; row++) is_drawn = is_drawn && is_finite(splat.bits(row));
    float log_opacity = is_drawn ? asfloat(splat.bits(LOG_OPACITY)) : LOG_OF_CLEAR;
    uint sh_step = 0;
    if (sh_end > SH) sh_step = splat.bits(SH_STEP);
    page[target + PAGE_OPACITY * CLUSTER] = encode_opacity(log_opacity, sh_step);
}
