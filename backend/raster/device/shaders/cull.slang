// List the groups of 512 splats that may reach the picture, for all the instances in one page.

#include "common.slang"

// float32 rounds a distance by less than this share of its terms.
static const float ROUNDING = 1e-5;

// A group's centres, in the object's axes and from the eye, and how far its splats reach from them.
struct Bounds {
    float3 middle, half_size;
    float reach;

    // Whether they all lie beyond a plane. normal: outwards. spread: the weight of the reach.
    bool is_beyond(float3 normal, float constant, float spread) {
        float margin = dot(abs(normal), half_size + ROUNDING * abs(middle)) + spread * reach;
        return dot(normal, middle) + constant > margin;
    }
};

// Whether the group is beyond either edge of the picture along one of its axes.
bool is_beside(Bounds bounds, View view, float3 row, float shift, float focal, float centre, float size, float tangent) {
    float3 row_z = vector_of(view.row_z);
    float pad = BLUR_SIGMAS * sqrt(view.blur);
    float low = (centre + pad) / focal, high = (size + pad - centre) / focal;
    if (view.orthographic != 0) {
        return bounds.is_beyond(-row, -shift - low, length(row)) || bounds.is_beyond(row, shift - high, length(row));
    }
    float spread = length(row) + tangent * length(row_z);
    return bounds.is_beyond(-row - low * row_z, -shift - low * view.shift.z, spread)
        || bounds.is_beyond(row - high * row_z, shift - high * view.shift.z, spread);
}

// The twin of frustum_planes in culling.py.
bool misses_picture(Bounds bounds, View view) {
    float3 row_z = vector_of(view.row_z);
    float tangent_x = max(abs(view.min_tan_x), abs(view.max_tan_x));
    float tangent_y = max(abs(view.min_tan_y), abs(view.max_tan_y));
    return bounds.is_beyond(-row_z, view.near - view.shift.z, 0)
        || bounds.is_beyond(row_z, view.shift.z - view.far, 0)
        || is_beside(bounds, view, vector_of(view.row_x), view.shift.x, view.fx, view.cx, view.width, tangent_x)
        || is_beside(bounds, view, vector_of(view.row_y), view.shift.y, view.fy, view.cy, view.height, tangent_y);
}

// Has a thread for each group. turn: which page. It lists clusters, as offset and instance.
[shader("compute"), numthreads(THREADS, 1, 1)]
void cull_groups(
    uint thread: SV_GroupIndex, uint3 group_id: SV_GroupID, uniform uint turn,
    StructuredBuffer<uint> scene, StructuredBuffer<uint> instances, StructuredBuffer<uint> page,
    RWStructuredBuffer<Atomic<uint>> culled
) {
    Page entries = read_page(scene, turn * PAGE_WORDS);
    uint candidate = group_index(group_id) * THREADS + thread;
    if (candidate >= entries.group_count) return;

    // The last part that starts at or before it.
    uint low = 0, high = entries.part_count - 1;
    while (low < high) {
        uint middle = (low + high + 1) / 2;
        if (read_part(scene, entries.parts + middle * PART_WORDS).first_group <= candidate) low = middle;
        else high = middle - 1;
    }
    Part part = read_part(scene, entries.parts + low * PART_WORDS);
    uint group = candidate - part.first_group;

    float numbers[BOUNDS_SIZE];
    bool is_bounded = true;
    [ForceUnroll] for (uint index = 0; index < BOUNDS_SIZE; index++) {
        uint bits = page[part.bounds + group * BOUNDS_SIZE + index];
        is_bounded = is_bounded && is_finite(bits);
        numbers[index] = asfloat(bits);
    }
    View view = view_of(instances, part.instance);
    float3 middle = float3(numbers[0], numbers[1], numbers[2]) - vector_of(view.eye);
    Bounds bounds = {middle, float3(numbers[3], numbers[4], numbers[5]), numbers[6]};
    if (is_bounded && misses_picture(bounds, view)) return;

    // Without the clusters that only pad the group, which are most of a small scan's.
    uint splats = min(GROUP, part.splat_count - group * GROUP), clusters = divide_up(splats, CLUSTER);
    uint entry = entries.visible_clusters + 2 * culled[VISIBLE_CLUSTERS + turn].add(clusters);
    uint rows = placement_of(instances, part.instance).rows;
    for (uint cluster = 0; cluster < clusters; cluster++) {
        culled[entry + 2 * cluster].store(part.words + (group * GROUP + cluster * CLUSTER) * rows);
        culled[entry + 2 * cluster + 1].store(part.instance);
    }
    culled[CULLED_SPLATS].add(splats);
}
