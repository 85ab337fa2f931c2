// List the clusters that start in a slab and may show, for all the instances in one page.

#include "common.slang"
#include "crops.slang"
#include "bounds.slang"

// A box is tested at the finest level at which it is at most about this many cells across.
static const uint MOST_CELLS = 8;

bool is_hidden(Reach reach, FrameConstants frame, StructuredBuffer<float> horizons) {
    uint2 size = reach.last - reach.first;
    uint level = 0;
    while (level + 1 < HORIZON_LEVELS && max(size.x, size.y) >> cell_shift(level) >= MOST_CELLS) level++;
    uint2 first = reach.first >> cell_shift(level), last = reach.last >> cell_shift(level);
    for (uint y = first.y; y <= last.y; y++) {
        for (uint x = first.x; x <= last.x; x++) {
            if (horizons[horizon_index(level, uint2(x, y), frame)] < min(reach.nearness, HUGE)) return false;
        }
    }
    return true;
}

// The part that holds one of a page's whole scans' clusters: the last that starts at or before it.
Part part_of(uint cluster, Page entries, StructuredBuffer<uint> scene) {
    uint low = 0, high = entries.part_count - 1;
    while (low < high) {
        uint middle = (low + high + 1) / 2;
        if (read_part(scene, entries.parts + middle * PART_WORDS).first_cluster <= cluster) low = middle;
        else high = middle - 1;
    }
    return read_part(scene, entries.parts + low * PART_WORDS);
}

// Has a thread for each cluster: first the cut's, then the whole scans'. turn: see Turn.
[shader("compute"), numthreads(THREADS, 1, 1)]
void cull_clusters(
    uint thread: SV_GroupIndex, uint3 group_id: SV_GroupID, uniform uint turn,
    ConstantBuffer<FrameConstants> frame, StructuredBuffer<uint> scene, StructuredBuffer<uint4> instances,
    StructuredBuffer<uint> page, StructuredBuffer<uint> slabs, StructuredBuffer<float> horizons,
    RWStructuredBuffer<Atomic<uint>> culled, RWStructuredBuffer<Atomic<uint>> receipts
) {
    defer sign_receipt(thread, group_id, receipts);
    Turn place = Turn(turn, frame);
    Page entries = read_page(scene, place.page * PAGE_WORDS);
    uint candidate = group_index(group_id) * THREADS + thread;
    if (candidate >= entries.cut_count + entries.whole_count || culled[STALLED].load() != 0) return;

    uint2 listed;
    uint instance, bounds_start, splats;
    if (candidate < entries.cut_count) {
        Cluster cluster = read_cluster(scene, entries.cut + candidate * CLUSTER_WORDS);
        instance = cluster.instance;
        bounds_start = cluster.words + CLUSTER * placement_of(instances, instance).rows;
        splats = cluster.splat_count;
        listed = uint2(candidate, IN_CUT);
    } else {
        Part part = part_of(candidate - entries.cut_count, entries, scene);
        uint cluster = candidate - entries.cut_count - part.first_cluster;
        instance = part.instance;
        bounds_start = part.bounds + cluster * BOUNDS_SIZE;
        splats = min(CLUSTER, part.splat_count - cluster * CLUSTER);
        listed = uint2(part.words + cluster * CLUSTER * placement_of(instances, instance).rows, instance);
    }

    Eight<float> numbers = {};
    bool is_bounded = true;
    [ForceUnroll] for (uint index = 0; index < BOUNDS_SIZE; index++) {
        uint bits = page[bounds_start + index];
        is_bounded = is_bounded && is_finite(bits);
        numbers[index] = asfloat(bits);
    }
    View view = view_of(instances, instance);
    Reach reach = Reach(view);
    if (is_bounded) {
        Bounds bounds = Bounds(numbers, view);
        reach.narrow(bounds, view);
        if (reach.misses_picture || bounds.is_cropped_away(instances, placement_of(instances, instance))) return;
    }
    if (!is_in_slab(reach.least_key, place.slab, slabs)) return;
    if (place.slab >= frame.first_hiding_slab && is_hidden(reach, frame, horizons)) {
        culled[HIDDEN_SPLATS].add(splats);
        return;
    }

    // After those of the page's earlier slabs.
    uint entry = culled[VISIBLE_CLUSTERS + turn].add(1);
    for (uint earlier = place.page; earlier < turn; earlier += frame.page_count) entry += culled[VISIBLE_CLUSTERS + earlier].load();
    culled[entries.visible_clusters + 2 * entry].store(listed.x);
    culled[entries.visible_clusters + 2 * entry + 1].store(listed.y);
    culled[CULLED_SPLATS].add(splats);
}
