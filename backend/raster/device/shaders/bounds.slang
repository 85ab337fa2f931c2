// Where the splats of a cluster can be in a picture, from its bounds alone.
// The twin of cluster_bounds.py, which says why each step is safe.

// Along one axis of the picture.
struct Range {
    bool is_beside;
    bool is_linear;  // no centre is beyond the clamped tangents
    uint first, last;
};

// One axis of the camera.
struct Lens {
    float3 row;
    float shift, focal, centre, size, least_tangent, most_tangent;
};

// See Packed. The middle is counted from the eye.
struct Bounds {
    float3 middle, half_size;
    float reach;
    float blur_reach;  // in pixels

    __init(Eight<float> numbers, View view) {
        middle = float3(numbers[0], numbers[1], numbers[2]) - vector_of(view.eye);
        half_size = float3(numbers[3], numbers[4], numbers[5]) * (1 + ROUNDING) + ROUNDING * dot(abs(middle), float3(1));
        float growth = sqrt(1 + max(view.log_opacity, 0) / (SIGMAS_TO_BASE_2 * SIGMAS_TO_BASE_2));
        reach = numbers[6] * (growth + ROUNDING);
        blur_reach = numbers[7] * growth * sqrt(view.blur) + BOUNDS_SLACK;
    }

    float extent(float3 row) { return dot(abs(row), half_size); }

    // The least and the greatest view depth of a centre.
    float2 depths(View view) {
        float3 row_z = vector_of(view.row_z);
        return dot(middle, row_z) + view.shift.z + float2(-1, 1) * (extent(row_z) + ROUNDING * abs(view.shift.z));
    }

    Range range_along(Lens lens, View view) {
        float3 row = lens.row, row_z = vector_of(view.row_z);
        float x = dot(middle, row) + lens.shift;
        Range range = {false, true, 0, 0};
        float2 pixels;
        if (view.orthographic != 0) {
            pixels = (x + float2(-1, 1) * (extent(row) + reach * length(row))) * lens.focal + lens.centre;
            range.is_beside = pixels.x - blur_reach > lens.size || pixels.y + blur_reach < 0;
        } else {
            float z = dot(middle, row_z) + view.shift.z, z_extent = extent(row_z);
            float margin = reach * (length(row) + max(abs(lens.least_tangent), abs(lens.most_tangent)) * length(row_z));
            float left = (-lens.centre - blur_reach) / lens.focal, right = (lens.size - lens.centre + blur_reach) / lens.focal;
            range.is_beside = left * z - x > margin + extent(row - left * row_z) || x - right * z > margin + extent(row - right * row_z);

            float near = max(z - z_extent, view.near), far = max(z + z_extent, near);
            float tangent = z > 2 * z_extent && z > view.near ? x / z : 0;
            float2 aside = x - tangent * z + float2(-1, 1) * extent(row - tangent * row_z);
            float2 tangents = tangent + aside / float2(aside.x < 0 ? near : far, aside.y > 0 ? near : far);
            range.is_linear = tangents.x > lens.least_tangent && tangents.y < lens.most_tangent;
            float2 rays = clamp(tangents, lens.least_tangent, lens.most_tangent);
            float widest = max(length(row - rays.x * row_z), length(row - rays.y * row_z));
            pixels = (tangents + float2(-1, 1) * widest * reach / near) * lens.focal + lens.centre;
        }
        if (!is_finite(asuint(pixels.x)) || !is_finite(asuint(pixels.y))) pixels = float2(0, lens.size);
        pixels = clamp(pixels + float2(-blur_reach, blur_reach), 0, lens.size - 1);
        range.first = uint(pixels.x);
        range.last = uint(pixels.y);
        return range;
    }

    float least_distance(View view) {
        float3 x = vector_of(view.world_x), y = vector_of(view.world_y), z = vector_of(view.world_z);
        float3 gaps = abs(float3(dot(middle, x), dot(middle, y), dot(middle, z))) - float3(extent(x), extent(y), extent(z));
        return length(max(gaps, 0)) * (1 - ROUNDING);
    }

    bool is_cropped_away(StructuredBuffer<uint4> instances, Placement placement) {
        bool is_removed = false, misses_keepers = true, has_keepers = false;
        for (uint index = 0; index < placement.crop_count; index++) {
            Crop crop = Crop(instances, placement, index);
            float3 place = abs(crop.place_of(middle));
            float3 extents = float3(extent(crop.row_x.xyz), extent(crop.row_y.xyz), extent(crop.row_z.xyz)) + ROUNDING;
            if (crop.keeps_inside) {
                misses_keepers = misses_keepers && crop.radius_of(max(place - extents, 0)) > 1;
                has_keepers = true;
            } else {
                is_removed = is_removed || (1 - crop.radius_of(place + extents)) * crop.hardness > 1;
            }
        }
        return is_removed || (has_keepers && misses_keepers);
    }
};

// What a cluster may reach: see InView.
struct Reach {
    bool misses_picture;
    uint2 first, last;
    uint least_key;
    float nearness;

    // Of one whose bounds are not finite.
    __init(View view) {
        misses_picture = false;
        first = 0;
        last = uint2(uint(view.width), uint(view.height)) - 1;
        least_key = 0;
        nearness = HUGE;
    }

    [mutating] void narrow(Bounds bounds, View view) {
        Lens across = {vector_of(view.row_x), view.shift.x, view.fx, view.cx, view.width, view.min_tan_x, view.max_tan_x};
        Lens down = {vector_of(view.row_y), view.shift.y, view.fy, view.cy, view.height, view.min_tan_y, view.max_tan_y};
        Range columns = bounds.range_along(across, view), rows = bounds.range_along(down, view);
        bool is_linear = columns.is_linear && rows.is_linear;
        float2 depths = bounds.depths(view);
        misses_picture = columns.is_beside || rows.is_beside || depths.y < view.near || depths.x > view.far;
        if (is_linear || view.spherical == 0) {
            first = uint2(columns.first, rows.first);
            last = uint2(columns.last, rows.last);
        }
        float depth = max(depths.x, view.near), ahead = bounds.reach * length(vector_of(view.row_z));
        if (view.orthographic != 0) nearness = ahead - depth;
        else if (view.spherical != 0) depth = bounds.least_distance(view);
        else if (is_linear) nearness = (1 + ahead / depth) / depth;
        if (view.smooth != 0 && view.orthographic == 0) depth = bounds.least_distance(view);
        if (!is_finite(asuint(nearness))) nearness = HUGE;
        if (is_finite(asuint(depth))) least_key = depth_key_of(depth);
    }
};
