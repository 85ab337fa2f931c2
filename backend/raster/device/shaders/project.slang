// Project, cull and colour one splat in each thread. The twin of pytorch/project.py.

#include "common.slang"
#include "encoding.slang"
#include "colour.slang"
#include "crops.slang"

// The twin of crop_weights in adjustments.py. offset: the splat's centre less the view's eye.
float crop_weight(StructuredBuffer<uint4> instances, Placement placement, float3 offset) {
    float kept = -1, spared = 1;
    for (uint index = 0; index < placement.crop_count; index++) {
        Crop crop = Crop(instances, placement, index);
        float inside = clamp((1 - crop.radius_of(crop.place_of(offset))) * crop.hardness, 0, 1);
        if (crop.keeps_inside) kept = max(kept, inside);
        else spared *= 1 - inside;
    }
    return kept < 0 ? spared : kept * spared;
}

// A row of A = W M L, where `row` is one of W M. The covariance in the camera's space is A A^T.
float3 shape_along(float3 upper, float3 lower, float3 row) {
    return float3(upper.x * row.x + upper.y * row.y + lower.x * row.z, upper.z * row.y + lower.y * row.z, lower.z * row.z);
}

// Of the blurred covariance, as a sum of squares: rounding cannot make it negative.
float determinant_of(float3 across, float3 down, float blur) {
    float3 normal = cross(across, down);
    return dot(normal, normal) + blur * (dot(across, across) + dot(down, down) + blur);
}

// How the nearness of the densest point changes from pixel to pixel.
float2 nearness_slopes(float3 across, float3 down, float3 deep, float blur) {
    float3 normal = cross(across, down);
    float2 slopes = float2(dot(deep, cross(down, normal) + across * blur), dot(deep, cross(normal, across) + down * blur));
    return slopes / determinant_of(across, down, blur);
}

float distance_of(float3 offset, View view) {
    float3 in_world = float3(
        dot(offset, vector_of(view.world_x)), dot(offset, vector_of(view.world_y)), dot(offset, vector_of(view.world_z)));
    return sqrt(dot(in_world, in_world) + dot(vector_of(view.shift), vector_of(view.shift)));
}

// The trainer's, at the size of a training pixel. rows: of the splat's cluster.
float trained_blur(StoredSplat splat, uint rows, View view, float zoom) {
    float2 pixel = float2(view.training_size, view.training_angle);
    if (pixel.x == 0) pixel = asfloat(uint2(splat.bits(rows - 2), splat.bits(rows - 1)));
    float width = min(pixel.x * view.pixels_per_size, 1 / zoom) * zoom;  // in the final picture's pixels
    width = max(width, SCALED_UP_TO + (width - SCALED_UP_TO) * RAMP_SLOPE);
    width = min(min(width, pixel.y * view.pixels_per_angle), 1);
    return width * width * view.blur;
}

// The opacity that keeps a widened splat's light, which is its area times opacity - MIN_ALPHA.
float spread(float log_opacity, float determinant, float spread_determinant) {
    if (determinant >= spread_determinant || log_opacity <= LOG2_MIN_ALPHA) return log_opacity;
    float excess = exp2(min(log_opacity - LOG2_MIN_ALPHA, 100)) - 1;
    return LOG2_MIN_ALPHA + log2(1 + excess * sqrt(determinant / spread_determinant));
}

// A group takes one of the clusters that cull_clusters listed. turn: see Turn.
[shader("compute"), numthreads(CLUSTER, 1, 1)]
void project_splats(
    uint thread: SV_GroupIndex, uint3 group_id: SV_GroupID, uniform uint turn,
    ConstantBuffer<FrameConstants> frame, StructuredBuffer<uint> scene, StructuredBuffer<uint> culled,
    StructuredBuffer<uint4> instances, StructuredBuffer<uint> page,
    RWStructuredBuffer<uint> footprints, RWStructuredBuffer<float4> ellipses,
    RWStructuredBuffer<uint4> falloffs, RWStructuredBuffer<Atomic<uint>> receipts
) {
    defer sign_receipt(thread, group_id, receipts);
    uint page_index = Turn(turn, frame).page;
    Page entries = read_page(scene, page_index * PAGE_WORDS);
    uint index = group_index(group_id), place = clusters_before(turn, culled) + index;
    if (index >= culled[VISIBLE_CLUSTERS + turn] || place >= frame.slot_capacity / CLUSTER) return;
    uint slot = place * CLUSTER + thread;

    for (uint earlier = page_index; earlier < turn; earlier += frame.page_count) index += culled[VISIBLE_CLUSTERS + earlier];
    uint entry = entries.visible_clusters + 2 * index;
    Cluster cluster = {culled[entry], culled[entry + 1], 0, 0, 0};
    if (cluster.instance == IN_CUT) cluster = read_cluster(scene, entries.cut + cluster.words * CLUSTER_WORDS);
    Placement placement = placement_of(instances, cluster.instance);
    View view = view_of(instances, cluster.instance);
    StoredSplat splat = {page, cluster.words + thread};

    // The eye goes first, so that a scan far from its origin keeps its detail.
    float3 offset = splat.position() - vector_of(view.eye);
    float3 row_x = vector_of(view.row_x), row_y = vector_of(view.row_y), row_z = vector_of(view.row_z);
    float2 sideways = float2(dot(offset, row_x) + view.shift.x, dot(offset, row_y) + view.shift.y);
    float depth = dot(offset, row_z) + view.shift.z;
    float ahead = depth, order = depth;
    if (view.spherical != 0 || frame.orders_by_distance != 0) order = distance_of(offset, view);
    if (view.spherical != 0 && ahead > 0) depth = order;
    bool is_drawn = !is_clear(splat.bits(PAGE_OPACITY)) && is_finite(asuint(depth));
    if (!is_drawn || depth < view.near || depth > view.far) {
        footprints[footprint_index(BOX, slot, frame)] = NOT_DRAWN;
        return;
    }
    float log_opacity = log_opacity_in(splat.bits(PAGE_OPACITY)) + view.log_opacity + cluster.fade;
    if (placement.crop_count != 0) {
        float weight = crop_weight(instances, placement, offset);
        is_drawn = weight > 0;
        log_opacity += log2(max(weight, 1e-30));
    }

    float3 upper = splat.triple(PAGE_SHAPE), lower = splat.triple(PAGE_SHAPE + 2);
    float3 right = shape_along(upper, lower, row_x), below = shape_along(upper, lower, row_y);
    float3 deep = shape_along(upper, lower, row_z);
    float zoom = 1;
    float2 tangents = 0, clamped = 0;
    float3 direction = vector_of(view.forward);
    float2 least = float2(view.min_tan_x, view.min_tan_y), greatest = float2(view.max_tan_x, view.max_tan_y);
    if (view.spherical != 0) {  // see docs/rasterizer.md
        float2 ray = clamp(sideways, least * ahead, greatest * ahead) / ahead, aside = sideways - ray * ahead;
        float3 radial = (right * sideways.x + below * sideways.y + deep * ahead) / depth;
        float facing = (dot(sideways, ray) + ahead) / depth;
        zoom = facing / depth;
        right -= deep * ray.x + radial * (aside.x / depth);
        below -= deep * ray.y + radial * (aside.y / depth);
        deep = radial / (facing * facing);
        sideways = ray / zoom + aside;
        direction = offset;
    } else if (view.orthographic == 0) {
        zoom = 1 / depth;
        tangents = sideways * zoom;
        clamped = clamp(tangents, least, greatest);
        direction = offset;
    }
    float blur = view.blur;
    if (view.smooth != 0) blur = trained_blur(splat, placement.rows, view, zoom);
    float2 pixels_per_unit = zoom * float2(view.fx, view.fy);
    float2 centre = sideways * pixels_per_unit + float2(view.cx, view.cy);
    float3 across = (right - deep * clamped.x) * pixels_per_unit.x;
    float3 down = (below - deep * clamped.y) * pixels_per_unit.y;
    float determinant = determinant_of(across, down, blur);
    is_drawn = is_drawn && is_finite(asuint(determinant)) && is_finite(asuint(centre.x)) && is_finite(asuint(centre.y));

    int source = int(splat.bits(PAGE_SOURCE));
    if (view.antialiased != 0) {
        log_opacity += 0.5 * log2(max(determinant_of(across, down, 0) / max(determinant, 1e-30), 1e-30));
    } else if (source < 0) {
        float crowd = exp2(float(uint(~source) / CLUSTER) / CROWD_STEPS) - 1;
        log_opacity += log2(1 + crowd * blur * rsqrt(max(determinant, 1e-30)));
    }
    if (view.smooth != 0) {
        blur = max(blur, view.least_blur);
        float spread_determinant = determinant_of(across, down, blur);
        log_opacity = spread(log_opacity, determinant, spread_determinant);
        determinant = spread_determinant;
    }
    float2 variances = float2(dot(across, across), dot(down, down)) + blur;
    float sigmas_squared = (log_opacity - LOG2_MIN_ALPHA) / (SIGMAS_TO_BASE_2 * SIGMAS_TO_BASE_2);
    float2 reach = sqrt(max(sigmas_squared, 0) * variances), size = float2(view.width, view.height);
    // The pixels whose centres are in reach are from `first` up to, and not including, `end`.
    float2 first = ceil(clamp(centre - reach - 0.5, 0, size)), end = floor(clamp(centre + reach + 0.5, 0, size));
    if (!(is_drawn && sigmas_squared >= 0 && first.x < end.x && first.y < end.y)) {
        footprints[footprint_index(BOX, slot, frame)] = NOT_DRAWN;
        return;
    }

    // See Tree.rank_count.
    uint rank = placement.first_rank + (source < 0 ? cluster.node * CLUSTER + thread : uint(source));
    footprints[footprint_index(BOX, slot, frame)] = cell_of(uint2(first), frame) | cell_of(uint2(end - 1), frame) << 16;
    footprints[footprint_index(KEY, slot, frame)] = depth_key_of(order);
    if (frame.depth_row != KEY) footprints[footprint_index(frame.depth_row, slot, frame)] = depth_key_of(depth);
    footprints[footprint_index(RANK, slot, frame)] = rank;
    if (frame.has_limits != 0) {
        float2 slopes = nearness_slopes(
            (right - deep * tangents.x) * pixels_per_unit.x, (below - deep * tangents.y) * pixels_per_unit.y,
            deep * (-zoom * zoom), blur);
        footprints[footprint_index(SLOPES, slot, frame)] = asuint(slopes.x);
        footprints[footprint_index(SLOPES + 1, slot, frame)] = asuint(slopes.y);
    }
    if (frame.budget != NO_LIMIT) {
        float importance = exp2(log_opacity) * min(sqrt(determinant), size.x * size.y);
        // Flipped, so that the most important come first.
        footprints[footprint_index(frame.importance_row, slot, frame)] = ~asuint(importance);
    }
    float ux = SIGMAS_TO_BASE_2 * sqrt(variances.y / determinant);
    ellipses[slot] = float4(centre, ux, -ux * dot(across, down) / variances.y);

    // Over half of a splat's bytes are its SH, so they are read last, when it is known to be drawn.
    float3 colour = colour_of(splat, placement.rows, frame.sh_degree, direction);
    // The view is read again, so that its grade takes no registers until here.
    if (view.graded != 0) colour = graded(colour, view_of(instances, cluster.instance));
    float vy = SIGMAS_TO_BASE_2 * rsqrt(variances.y);
    falloffs[slot] = uint4(asuint(vy), asuint(log_opacity), encode_triple(min(colour, HUGE)));
}
