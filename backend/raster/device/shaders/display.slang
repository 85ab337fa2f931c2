// Give the picture the view's look, and pack it for the viewport. The twin of cpu/display.py.

#include "common.slang"

// The look's colour for this one, by tetrahedral interpolation.
float3 look_up(float3 colour, StructuredBuffer<Triple> look, uint size) {
    float3 place = colour * float(size - 1), node = min(floor(place), float(size - 2)), shares = place - node;
    float most = max(max(shares.x, shares.y), shares.z), least = min(min(shares.x, shares.y), shares.z);
    float middle = shares.x + shares.y + shares.z - most - least;
    // The path from this node to the opposite one goes along the axes in the order of their shares.
    uint3 strides = uint3(size * size, size, 1);
    uint first_step = shares.x == most ? strides.x : shares.y == most ? strides.y : strides.z;
    uint last_step = shares.z == least ? strides.z : shares.y == least ? strides.y : strides.x;
    uint first = (uint(node.x) * size + uint(node.y)) * size + uint(node.z);
    uint last = first + strides.x + strides.y + strides.z;
    return (1 - most) * vector_of(look[first]) + (most - middle) * vector_of(look[first + first_step])
        + (middle - least) * vector_of(look[last - last_step]) + least * vector_of(look[last]);
}

uint quantised(float value) { return uint(clamp(value, 0, 1) * CHANNEL_MAX + 0.5); }

// Has a thread for each pixel.
[shader("compute"), numthreads(THREADS, 1, 1)]
void pack_pixels(
    uint thread: SV_GroupIndex, uint3 group_id: SV_GroupID, ConstantBuffer<FrameConstants> frame,
    StructuredBuffer<float4> layers, StructuredBuffer<uint> depths, StructuredBuffer<Triple> look,
    RWStructuredBuffer<uint2> packed, RWStructuredBuffer<Atomic<uint>> receipts
) {
    defer sign_receipt(thread, group_id, receipts);
    uint pixel = group_index(group_id) * THREADS + thread;
    if (pixel >= frame.width * frame.height) return;
    float4 rgba = layers[pixel];
    float3 colour = clamp(rgba.xyz, 0, 1);
    if (frame.look_size != 0 && rgba.w > 0) colour = look_up(colour, look, frame.look_size);
    uint rgb = quantised(colour.x) | quantised(colour.y) << CHANNEL_BITS | quantised(colour.z) << 2 * CHANNEL_BITS;
    uint depth = depths[pixel], magnitude = clamp(depth & ~SIGN_BIT, LEAST_DEPTH_BITS, MOST_DEPTH_BITS);
    uint rounded = (depth & SIGN_BIT) | ((magnitude + CHANNEL_MAX / 2) & ~CHANNEL_MAX);
    packed[pixel] = uint2(rgb | (rgb & RGB_TOP_BIT) << 2 | RGB_TOP_BIT, rounded | quantised(rgba.w));
}
