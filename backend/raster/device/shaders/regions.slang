// The pixels that one thread of the blend has, and how their state reaches memory.
//
// A group takes one span of a list for one region of its tile, and a thread takes a block of two
// pixels that lie side by side. Most splats are a few pixels wide, so larger blocks would idle.

static const uint BLOCK_WIDTH = 2, BLOCKS_ACROSS = REGION / BLOCK_WIDTH;

// A block's, in one layer.
struct Pixels {
    float2 red, green, blue, depth, transmittance;
    float2 limit;  // as a nearness

    bool is_open(FrameConstants frame) { return max(transmittance.x, transmittance.y) >= frame.stop_transmittance; }
};

uint region_side(FrameConstants frame) { return min(1u << frame.tile_shift, REGION); }

// log2 of the regions along a tile's side.
uint region_shift(FrameConstants frame) { return frame.tile_shift - firstbithigh(region_side(frame)); }

// In a tile that is smaller than a region, the threads after these have no pixels.
uint block_count(FrameConstants frame) { return region_side(frame) * region_side(frame) / BLOCK_WIDTH; }

// The piece that a group takes. Each piece has a group for each region of its tile.
uint piece_of(uint group, FrameConstants frame) { return group >> 2 * region_shift(frame); }

// Where a group's region starts in its tile, in pixels.
uint2 region_offset(uint group, FrameConstants frame) {
    uint shift = region_shift(frame);
    return (uint2(group, group >> shift) & (1u << shift) - 1) * REGION;
}

// A thread's block, counted in blocks from its region's corner. Each 32 threads have a square of
// 8 x 8 pixels, as threads that run together should meet the same splats.
uint2 block_place(uint thread) { return uint2(thread % 4 + thread / 32 % 2 * 4, thread / 4 % 8 + thread / 64 * 8); }

struct Block {
    uint2 region;  // its corner in the picture
    uint2 first_pixel;
    uint columns;  // how many of its pixels are in the tile and in the picture

    __init(uint tile, uint group, uint thread, FrameConstants frame) {
        uint2 tile_corner = uint2(tile % frame.tiles_across, tile / frame.tiles_across) << frame.tile_shift;
        region = tile_corner + region_offset(group, frame);
        first_pixel = region + block_place(thread) * uint2(BLOCK_WIDTH, 1);
        bool shows = thread < block_count(frame) && first_pixel.x < frame.width && first_pixel.y < frame.height;
        columns = shows ? min(frame.width - first_pixel.x, BLOCK_WIDTH) : 0;
    }

    uint in_picture(uint column, uint layer, FrameConstants frame) {
        return (layer * frame.height + first_pixel.y) * frame.width + first_pixel.x + column;
    }
};

// Between slabs, the picture holds transmittance in place of alpha, and depth that is not divided.
void write_block(
    Pixels pixels, Block block, uint layer, uint slab, FrameConstants frame, RWStructuredBuffer<float4> layers,
    RWStructuredBuffer<uint> depths
) {
    bool is_last = slab + 1 == frame.slab_count;
    [ForceUnroll] for (uint column = 0; column < BLOCK_WIDTH; column++) {
        if (column < block.columns) {
            uint place = block.in_picture(column, layer, frame);
            float alpha = 1 - pixels.transmittance[column], depth = pixels.depth[column];
            layers[place] = float4(pixels.red[column], pixels.green[column], pixels.blue[column], is_last ? alpha : pixels.transmittance[column]);
            if (frame.with_depth != 0) depths[place] = !is_last ? asuint(depth) : alpha > 0 ? asuint(depth / alpha) : INFINITY_BITS;
        }
    }
}

// As the earlier slabs left it. A pixel outside the picture starts opaque, so that it keeps no group running.
Pixels read_block(
    Block block, uint layer, uint slab, FrameConstants frame, RWStructuredBuffer<float4> layers, RWStructuredBuffer<uint> depths
) {
    Pixels pixels = {};
    [ForceUnroll] for (uint column = 0; column < BLOCK_WIDTH; column++) {
        if (column < block.columns) {
            uint place = block.in_picture(column, layer, frame);
            float4 state = float4(0, 0, 0, 1);
            if (slab > 0) state = layers[place];
            pixels.red[column] = state.x;
            pixels.green[column] = state.y;
            pixels.blue[column] = state.z;
            pixels.transmittance[column] = state.w;
            if (slab > 0 && frame.with_depth != 0) pixels.depth[column] = asfloat(depths[place]);
        }
    }
    return pixels;
}

// Where a thread keeps its block of a span that is one of several, until compose_spans runs.
struct Partial {
    uint first, step;  // entries of `lists`

    __init(uint group, uint thread, uint layer, FrameConstants frame) {
        step = block_count(frame);
        first = frame.first_partial + (group * frame.layer_count + layer) * PARTIAL_FIELDS * step + thread;
    }

    void write(Pixels pixels, RWStructuredBuffer<uint2> lists) {
        lists[first] = asuint(pixels.red);
        lists[first + step] = asuint(pixels.green);
        lists[first + 2 * step] = asuint(pixels.blue);
        lists[first + 3 * step] = asuint(pixels.depth);
        lists[first + 4 * step] = asuint(pixels.transmittance);
    }

    Pixels read(RWStructuredBuffer<uint2> lists) {
        return {
            asfloat(lists[first]), asfloat(lists[first + step]), asfloat(lists[first + 2 * step]),
            asfloat(lists[first + 3 * step]), asfloat(lists[first + 4 * step]), float2(0)};
    }
};
