// One row of crop_table in adjustments.py. Its points are counted from the view's eye.

struct Crop {
    float4 rows[3];
    bool is_sphere, keeps_inside;
    float hardness;

    __init(StructuredBuffer<uint> instances, Placement placement, uint index) {
        uint at = placement.crops + index * CROP_SIZE;
        [ForceUnroll] for (uint axis = 0; axis < 3; axis++) {
            uint row = at + 4 * axis;
            rows[axis] = asfloat(uint4(instances[row], instances[row + 1], instances[row + 2], instances[row + 3]));
        }
        is_sphere = asfloat(instances[at + IS_SPHERE]) != 0;
        keeps_inside = asfloat(instances[at + KEEPS_INSIDE]) != 0;
        hardness = asfloat(instances[at + HARDNESS]);
    }

    float3 place_of(float3 point) {
        return float3(dot(point, rows[0].xyz) + rows[0].w, dot(point, rows[1].xyz) + rows[1].w, dot(point, rows[2].xyz) + rows[2].w);
    }

    // Of a place in the crop's own space. Its surface is at 1.
    float radius_of(float3 place) {
        float3 distances = min(abs(place), 2);
        return is_sphere ? length(distances) : max(max(distances.x, distances.y), distances.z);
    }
};
