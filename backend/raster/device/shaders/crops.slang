// One row of crop_table in adjustments.py. Its points are counted from the view's eye.

float4 floats_at(StructuredBuffer<uint> words, uint at) {
    return asfloat(uint4(words[at], words[at + 1], words[at + 2], words[at + 3]));
}

struct Crop {
    float4 row_x, row_y, row_z;
    bool is_sphere, keeps_inside;
    float hardness;

    __init(StructuredBuffer<uint> instances, Placement placement, uint index) {
        uint at = placement.crops + index * CROP_SIZE;
        row_x = floats_at(instances, at);
        row_y = floats_at(instances, at + 4);
        row_z = floats_at(instances, at + 8);
        is_sphere = asfloat(instances[at + IS_SPHERE]) != 0;
        keeps_inside = asfloat(instances[at + KEEPS_INSIDE]) != 0;
        hardness = asfloat(instances[at + HARDNESS]);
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
