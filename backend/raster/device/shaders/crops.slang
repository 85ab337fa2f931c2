// One row of crop_table in adjustments.py. Its points are counted from the view's eye.

static const uint CROP_QUADS = (CROP_SIZE + 3) / 4;

struct Crop {
    float4 row_x, row_y, row_z;
    bool is_sphere, keeps_inside;
    float hardness;

    __init(StructuredBuffer<uint4> instances, Placement placement, uint index) {
        uint at = placement.crops + index * CROP_QUADS;
        row_x = asfloat(instances[at]);
        row_y = asfloat(instances[at + 1]);
        row_z = asfloat(instances[at + 2]);
        float4 rest = asfloat(instances[at + 3]);
        is_sphere = rest[IS_SPHERE % 4] != 0;
        keeps_inside = rest[KEEPS_INSIDE % 4] != 0;
        hardness = rest[HARDNESS % 4];
    }

    float3 place_of(float3 point) {
        return float3(dot(point, row_x.xyz) + row_x.w, dot(point, row_y.xyz) + row_y.w, dot(point, row_z.xyz) + row_z.w);
    }

    // Of a place in the crop's own space. Its surface is at 1.
    float radius_of(float3 place) {
        float3 distances = min(abs(place), 2);
        return is_sphere ? length(distances) : max(max(distances.x, distances.y), distances.z);
    }
};
