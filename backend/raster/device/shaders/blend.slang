// Blend each tile's list from front to back.
//
// A group takes one span of a list for one region of its tile, and a thread takes a block of 4 x 2
// pixels. The group stages the splats in batches. For each, the thread that loaded it sets its bit in
// the mask of just those blocks that its ellipse reaches. These masks are fine tiles that exist only
// on chip, and each thread then walks its own.
//
// The spans of a long list are blended at once, each from a clear start, and compose_spans lays them
// over each other. Each kernel's turn is the slab.

#include "common.slang"

static const uint BLOCK_WIDTH = 4, BLOCK_HEIGHT = 2;
static const uint BLOCKS_ACROSS = REGION / BLOCK_WIDTH, BLOCKS_DOWN = REGION / BLOCK_HEIGHT;
// Each thread stages two splats. In a longer batch, the threads' shares of the blending are more even.
static const uint BATCH = 2 * BLEND_THREADS, MASK_WORDS = BATCH / 32;

groupshared float4 batch_ellipses[BATCH], batch_falloffs[BATCH], batch_colours[BATCH];
// For each 32 splats of the batch, a word for each block. A row has one to spare, which takes the
// marks past its end and spreads the rows over the banks.
static const uint MASK_ROW = BLOCKS_ACROSS + 1, MASK_SIZE = BLOCKS_DOWN * MASK_ROW;
groupshared Atomic<uint> masks[MASK_WORDS * MASK_SIZE];
// The number of batches after which some pixel was still open.
groupshared Atomic<uint> open_after;

// How many depth limits a pixel has. The host defines it, so that each count compiles on its own.
uint limit_count() { __intrinsic_asm "(LIMIT_COUNT)"; }

bool has_layer(uint layer) { return layer == 0 || layer < limit_count(); }

// The blocks from the first that reaches `low` to the one after the last that reaches `high`, along
// one axis. Both are counted from the first pixel's centre. count: of the blocks.
uint2 blocks_between(float low, float high, float block_size, float count) {
    float first = ceil(clamp((low + 1) / block_size - 1, 0, count));
    return uint2(uint(first), uint(clamp(high / block_size + 1, 0, count)));
}

// Flips a splat's bit at the first block that it reaches in each row, and after the last.
// ellipse: with its centre counted from the region's first pixel's centre. side: the region's.
void mark_rows(float4 ellipse, float4 falloff, uint splat, float side) {
    float vy = falloff.x, radius_squared = max(falloff.y - LOG2_MIN_ALPHA, 0);
    float width = 1 / ellipse.z, height = 1 / vy, lean = -ellipse.w * width;
    float reach_y = sqrt(radius_squared) * height + REACH_SLACK;
    // The ellipse is farthest right at this dy, and farthest left at its negative.
    float tilt = lean * height, extreme = height * tilt * sqrt(radius_squared / (tilt * tilt + width * width));
    uint2 rows = blocks_between(ellipse.y - reach_y, ellipse.y + reach_y, BLOCK_HEIGHT, side / BLOCK_HEIGHT);
    for (uint row = rows.x; row < rows.y; row++) {
        float top = float(BLOCK_HEIGHT * row) - ellipse.y;
        float2 dy = clamp(float2(-extreme, extreme), top, top + (BLOCK_HEIGHT - 1)), v = dy * vy;
        float2 middles = ellipse.x + lean * dy, half_widths = width * sqrt(max(radius_squared - v * v, 0)) + REACH_SLACK;
        uint2 columns = blocks_between(middles.x - half_widths.x, middles.y + half_widths.y, BLOCK_WIDTH, side / BLOCK_WIDTH);
        if (columns.x < columns.y) {
            uint row_start = splat / 32 * MASK_SIZE + row * MASK_ROW, bit = 1u << splat % 32;
            masks[row_start + columns.x].xor(bit);
            masks[row_start + columns.y].xor(bit);
        }
    }
}

// Turns the marks of one row into masks: a bit is set from where it was flipped to where it is again.
void fill_row(uint row_start) {
    uint mask = masks[row_start].load();
    [ForceUnroll] for (uint column = 1; column < BLOCKS_ACROSS; column++) {
        mask ^= masks[row_start + column].load();
        masks[row_start + column].store(mask);
    }
}

// One row of a block, in one layer.
struct Pixels {
    float4 red, green, blue, depth, transmittance;
    float4 limit;  // as a nearness
};

// The pixels of one thread.
struct Block {
    uint2 place;   // in blocks, from the region's corner
    uint2 corner;  // the region's, in pixels
    uint side;     // the region's

    // The bits of a thread's index go to y and x in turn, so that threads that run together are near.
    __init(uint tile, uint group, uint thread, FrameConstants frame) {
        uint2 bits = uint2(thread >> 1, thread) & 0x55;
        bits = (bits | bits >> 1) & 0x33;
        place = (bits | bits >> 2) & 0x0F;
        uint region = group % regions_in_tile(frame);
        corner = uint2(tile % frame.tiles_across, tile / frame.tiles_across) << frame.tile_shift;
        corner += uint2(region % 2, region / 2) * REGION;
        side = min(1u << frame.tile_shift, REGION);
    }

    uint2 offset_of(uint column, uint row) { return place * uint2(BLOCK_WIDTH, BLOCK_HEIGHT) + uint2(column, row); }

    bool shows(uint column, uint row, FrameConstants frame) {
        uint2 offset = offset_of(column, row), pixel = corner + offset;
        return max(offset.x, offset.y) < side && pixel.x < frame.width && pixel.y < frame.height;
    }

    uint in_picture(uint column, uint row, uint layer, FrameConstants frame) {
        uint2 pixel = corner + offset_of(column, row);
        return (layer * frame.height + pixel.y) * frame.width + pixel.x;
    }

    // Where a group keeps a row of a span that is one of several. Its fields are block_count() apart.
    uint in_partials(uint row, uint layer, uint group, uint thread, FrameConstants frame) {
        return ((group * frame.layer_count + layer) * BLOCK_HEIGHT + row) * PARTIAL_FIELDS * block_count() + thread;
    }

    // The threads after these have no pixels, in a tile that is smaller than a region.
    uint block_count() { return side * side / (BLOCK_WIDTH * BLOCK_HEIGHT); }
};

uint regions_in_tile(FrameConstants frame) { return 1u << frame.tile_shift > REGION ? 4 : 1; }

// Between slabs, the picture holds transmittance in place of alpha, and depth that is not divided.
void write_row(
    Pixels pixels, Block block, uint row, uint layer, uint slab, FrameConstants frame, RWStructuredBuffer<float4> layers,
    RWStructuredBuffer<uint> depths
) {
    bool is_last = slab + 1 == frame.slab_count;
    [ForceUnroll] for (uint column = 0; column < BLOCK_WIDTH; column++) {
        if (block.shows(column, row, frame)) {
            uint place = block.in_picture(column, row, layer, frame);
            float alpha = 1 - pixels.transmittance[column], depth = pixels.depth[column];
            layers[place] = float4(pixels.red[column], pixels.green[column], pixels.blue[column], is_last ? alpha : pixels.transmittance[column]);
            if (frame.with_depth != 0) depths[place] = !is_last ? asuint(depth) : alpha > 0 ? asuint(depth / alpha) : INFINITY_BITS;
        }
    }
}

// As the earlier slabs left it. A pixel outside the picture starts opaque, so that it keeps no group running.
Pixels read_row(
    Block block, uint row, uint layer, uint slab, FrameConstants frame, RWStructuredBuffer<float4> layers,
    RWStructuredBuffer<uint> depths
) {
    Pixels pixels = {};
    [ForceUnroll] for (uint column = 0; column < BLOCK_WIDTH; column++) {
        if (block.shows(column, row, frame)) {
            uint place = block.in_picture(column, row, layer, frame);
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

// Blends a staged splat into a block. Returns whether any of its pixels is still open.
bool blend_splat(uint splat, float2 first_pixel, FrameConstants frame, inout Pixels blended[MAX_LAYERS][BLOCK_HEIGHT]) {
    float4 ellipse = batch_ellipses[splat], falloff = batch_falloffs[splat], colour = batch_colours[splat];
    float4 dx = first_pixel.x + float4(0, 1, 2, 3) - ellipse.x, most_transmittance = 0;
    [ForceUnroll] for (uint row = 0; row < BLOCK_HEIGHT; row++) {
        float dy = first_pixel.y + float(row) - ellipse.y, v = falloff.x * dy;
        float4 u = ellipse.z * dx + ellipse.w * dy, power = (falloff.y - v * v) - u * u;
        float4 alpha = select(power >= LOG2_MIN_ALPHA, exp2(min(power, LOG2_MAX_ALPHA)), 0.0);
        float4 nearness = (nearness_of(colour.w, frame) + falloff.w * dy) + falloff.z * dx;
        [ForceUnroll] for (uint layer = 0; layer < MAX_LAYERS; layer++) {
            if (has_layer(layer)) {
                Pixels pixels = blended[layer][row];
                float4 weight = select(pixels.transmittance >= frame.stop_transmittance, alpha * pixels.transmittance, 0.0);
                if (limit_count() != 0) weight = select(nearness > pixels.limit, weight, 0.0);
                pixels.red += weight * colour.x;
                pixels.green += weight * colour.y;
                pixels.blue += weight * colour.z;
                pixels.depth += weight * colour.w;
                pixels.transmittance -= weight;
                blended[layer][row] = pixels;
                most_transmittance = max(most_transmittance, pixels.transmittance);
            }
        }
    }
    float2 halves = max(most_transmittance.xy, most_transmittance.zw);
    return max(halves.x, halves.y) >= frame.stop_transmittance;
}

// Has a group for each region of each piece: see find_piece.
[shader("compute"), numthreads(BLEND_THREADS, 1, 1)]
void blend_spans(
    uint thread: SV_GroupIndex, uint3 group_id: SV_GroupID, uniform uint turn,
    ConstantBuffer<FrameConstants> frame, RWStructuredBuffer<uint2> lists, StructuredBuffer<float4> ellipses,
    StructuredBuffer<float4> falloffs, StructuredBuffer<float4> colours, StructuredBuffer<uint> limits,
    RWStructuredBuffer<float4> layers, RWStructuredBuffer<uint> depths,
    RWStructuredBuffer<float4> partials
) {
    uint group = group_index(group_id);
    Piece span;
    if (!find_span(group / regions_in_tile(frame), frame, lists, span)) return;
    Block block = Block(span.tile, group, thread, frame);
    if (span.count == 0 && turn > 0 && turn + 1 < frame.slab_count) return;

    Pixels blended[MAX_LAYERS][BLOCK_HEIGHT];
    bool is_open = false;
    [ForceUnroll] for (uint layer = 0; layer < MAX_LAYERS; layer++) {
        [ForceUnroll] for (uint row = 0; row < BLOCK_HEIGHT; row++) {
            Pixels pixels = {};
            if (has_layer(layer)) pixels = read_row(block, row, layer, turn, frame, layers, depths);
            bool4 are_open = pixels.transmittance >= frame.stop_transmittance;
            is_open = is_open || are_open.x || are_open.y || are_open.z || are_open.w;
            if (span.is_one_of_several) {
                pixels = {};
                pixels.transmittance = select(are_open, float4(1), float4(0));
            }
            [ForceUnroll] for (uint column = 0; column < BLOCK_WIDTH; column++) {
                if (limit_count() != 0 && has_layer(layer) && block.shows(column, row, frame)) {
                    pixels.limit[column] = nearness_of_limit(limits[block.in_picture(column, row, layer, frame)], frame);
                }
            }
            blended[layer][row] = pixels;
        }
    }

    uint own_mask = block.place.y * MASK_ROW + block.place.x;
    if (thread == 0) open_after.store(0);
    for (uint batch = 0; batch * BATCH < span.count; batch++) {
        uint count = min(span.count - batch * BATCH, BATCH), words = divide_up(count, 32);
        for (uint word = 0; word < words; word++) masks[word * MASK_SIZE + own_mask].store(0);
        barrier();
        if (open_after.load() != batch) break;

        for (uint splat = thread; splat < count; splat += BLEND_THREADS) {
            uint slot = lists[span.list_start + span.offset + batch * BATCH + splat].y;
            float4 ellipse = ellipses[slot] - float4(float2(block.corner) + 0.5, 0, 0), falloff = falloffs[slot];
            batch_ellipses[splat] = ellipse;
            batch_falloffs[splat] = falloff;
            batch_colours[splat] = colours[slot];
            mark_rows(ellipse, falloff, splat, float(block.side));
        }
        barrier();
        if (thread < words * BLOCKS_DOWN) fill_row(thread * MASK_ROW);
        barrier();

        // One loop over all the words, so that a thread never waits for its neighbours between them.
        uint words_left = 0, bits = 0, first_splat = 0;
        for (uint word = 0; word < words && is_open; word++) {
            words_left |= min(masks[word * MASK_SIZE + own_mask].load(), 1) << word;
        }
        while (is_open && (bits | words_left) != 0) {
            if (bits == 0) {
                uint word = firstbitlow(words_left);
                words_left &= words_left - 1;
                bits = masks[word * MASK_SIZE + own_mask].load();
                first_splat = 32 * word;
            }
            is_open = blend_splat(first_splat + firstbitlow(bits), float2(block.offset_of(0, 0)), frame, blended);
            bits &= bits - 1;
        }
        if (is_open) open_after.store(batch + 1);
    }

    if (thread >= block.block_count()) return;
    [ForceUnroll] for (uint layer = 0; layer < MAX_LAYERS; layer++) {
        [ForceUnroll] for (uint row = 0; row < BLOCK_HEIGHT; row++) {
            Pixels own = blended[layer][row];
            if (has_layer(layer) && span.is_one_of_several) {
                uint place = block.in_partials(row, layer, group, thread, frame), step = block.block_count();
                partials[place] = own.red;
                partials[place + step] = own.green;
                partials[place + 2 * step] = own.blue;
                partials[place + 3 * step] = own.depth;
                partials[place + 4 * step] = own.transmittance;
            } else if (has_layer(layer)) {
                write_row(own, block, row, layer, turn, frame, layers, depths);
            }
        }
    }
}

// Has a group for each region of each long span that there is room for. A list's first does the work.
[shader("compute"), numthreads(BLEND_THREADS, 1, 1)]
void compose_spans(
    uint thread: SV_GroupIndex, uint3 group_id: SV_GroupID, uniform uint turn,
    ConstantBuffer<FrameConstants> frame, RWStructuredBuffer<uint2> lists, StructuredBuffer<float4> partials,
    RWStructuredBuffer<float4> layers, RWStructuredBuffer<uint> depths
) {
    uint group = group_index(group_id), regions = regions_in_tile(frame);
    Piece span;
    if (!find_span(group / regions, frame, lists, span) || !span.is_one_of_several || span.offset != 0) return;
    Block block = Block(span.tile, group, thread, frame);
    uint spans = divide_up(span.length, SPAN), step = block.block_count();
    if (thread >= step) return;

    for (uint layer = 0; layer < frame.layer_count; layer++) {
        for (uint row = 0; row < BLOCK_HEIGHT; row++) {
            Pixels pixels = read_row(block, row, layer, turn, frame, layers, depths);
            for (uint behind = 0; behind < spans; behind++) {
                bool4 is_open = pixels.transmittance >= frame.stop_transmittance;
                float4 weight = select(is_open, pixels.transmittance, 0.0);
                uint place = block.in_partials(row, layer, group + behind * regions, thread, frame);
                pixels.red += weight * partials[place];
                pixels.green += weight * partials[place + step];
                pixels.blue += weight * partials[place + 2 * step];
                pixels.depth += weight * partials[place + 3 * step];
                pixels.transmittance *= select(is_open, partials[place + 4 * step], 1.0);
            }
            write_row(pixels, block, row, layer, turn, frame, layers, depths);
        }
    }
}
