// Blend each tile's list from front to back. Each thread walks the mask of its own block.
//
// The spans of a long list are blended at once, each from a clear start, and compose_spans lays them
// over each other. Each kernel's turn is the slab.

#include "common.slang"
#include "encoding.slang"
#include "regions.slang"
#include "batches.slang"

// The host defines these two, so that each kind of frame compiles on its own, and pays for no other.
uint limit_count() { __intrinsic_asm "(LIMIT_COUNT)"; }
bool with_depth() { __intrinsic_asm "(WITH_DEPTH)"; }

bool has_layer(uint layer) { return layer == 0 || layer < limit_count(); }

// The splats of a batch: see rules.py. u, v and the nearness are those at the origin's pixel.
// An array has a row for each field, so that one address serves them all. BLUE and DEPTH are in splat_words.
static const uint ACROSS = 0, DOWN = BATCH;  // u, UX, UY, LOG2_OPACITY; and v, VY, RED, GREEN
static const uint SLOPE_X = 0, SLOPE_Y = BATCH, NEARNESS = 2 * BATCH;
groupshared float4 staged[2 * BATCH];
groupshared float staged_planes[3 * BATCH];  // only with depth limits
// Where in the list the last batch ended after which some pixel was still open.
groupshared Atomic<uint> open_until;

// Pixels are counted from here. It is the same at any tile size, and so is their rounding.
uint2 origin_of(Block block) { return block.region & ~(REGION - 1); }

void stage_splat(
    uint splat, uint2 pair, Block block, FrameConstants frame, StructuredBuffer<float4> ellipses,
    StructuredBuffer<uint4> falloffs, StructuredBuffer<uint> footprints
) {
    uint slot = slot_of(pair);
    float4 ellipse = ellipses[slot];
    uint4 falloff = falloffs[slot];
    float vy = asfloat(falloff.x), log_opacity = asfloat(falloff.y), depth = depth_of(pair.x);
    if ((with_depth() || limit_count() != 0) && frame.depth_row != KEY) {
        depth = depth_of(footprints[footprint_index(frame.depth_row, slot, frame)]);
    }
    float3 colour = decode_triple(falloff.zw);
    float2 to_origin = float2(origin_of(block)) + 0.5 - ellipse.xy;
    staged[ACROSS + splat] = float4(dot(ellipse.zw, to_origin), ellipse.zw, log_opacity);
    staged[DOWN + splat] = float4(vy * to_origin.y, vy, colour.xy);
    splat_words[splat] = asuint(float2(colour.z, depth));
    if (limit_count() != 0) {
        float2 slopes = asfloat(uint2(footprints[footprint_index(SLOPES, slot, frame)], footprints[footprint_index(SLOPES + 1, slot, frame)]));
        staged_planes[SLOPE_X + splat] = slopes.x;
        staged_planes[SLOPE_Y + splat] = slopes.y;
        staged_planes[NEARNESS + splat] = nearness_of(depth, frame) + dot(slopes, to_origin);
    }
    float2 centre = ellipse.xy - (float2(block.region) + 0.5);
    mark_rows(float4(centre, ellipse.zw), vy, log_opacity, splat, float(region_side(frame)));
}

// Blends a staged splat into a block. Returns whether any of its pixels is still open.
// first_pixel: counted from the origin.
bool blend_splat(uint splat, float2 first_pixel, FrameConstants frame, inout Eight<Pixels> blended) {
    float4 across = staged[ACROSS + splat], down = staged[DOWN + splat];
    float2 rest = asfloat(splat_words[splat]);
    float3 colour = float3(down.zw, rest.x);
    float first_u = across.x + across.y * first_pixel.x + across.z * first_pixel.y, v = down.x + down.y * first_pixel.y;
    float2 u = float2(first_u, first_u + across.y), power = (across.w - v * v) - u * u;
    float2 alpha = min(exp2(power), MAX_ALPHA), nearness = 0;
    if (limit_count() != 0) {
        float2 slopes = float2(staged_planes[SLOPE_X + splat], staged_planes[SLOPE_Y + splat]);
        nearness.x = staged_planes[NEARNESS + splat] + slopes.x * first_pixel.x + slopes.y * first_pixel.y;
        nearness.y = nearness.x + slopes.x;
    }
    bool is_open = false;
    [ForceUnroll] for (uint layer = 0; layer < MAX_LAYERS; layer++) {
        if (has_layer(layer)) {
            Pixels pixels = blended[layer];
            float2 weight = 0;
            [ForceUnroll] for (uint column = 0; column < BLOCK_WIDTH; column++) {
                float transmittance = pixels.transmittance[column];
                bool is_in_front = limit_count() == 0 || nearness[column] > pixels.limit[column];
                bool shows = power[column] >= LOG2_MIN_ALPHA && transmittance >= frame.stop_transmittance && is_in_front;
                weight[column] = shows ? alpha[column] * transmittance : 0;
            }
            pixels.red += weight * colour.x;
            pixels.green += weight * colour.y;
            pixels.blue += weight * colour.z;
            if (with_depth()) pixels.depth += weight * rest.y;
            pixels.transmittance -= weight;
            blended[layer] = pixels;
            is_open = is_open || pixels.is_open(frame);
        }
    }
    return is_open;
}

// Blends the staged splats of a block's mask. Returns whether any of its pixels is still open.
bool blend_batch(uint own_mask, float2 first_pixel, FrameConstants frame, inout Eight<Pixels> blended) {
    uint words_left = 0;
    [ForceUnroll] for (uint word = 0; word < MASK_WORDS; word++) {
        words_left |= min(masks[word * MASK_SIZE + own_mask].load(), 1) << word;
    }
    // One loop over all the words, so that a thread never waits for its neighbours between them.
    uint bits = 0, word = 0;
    bool is_open = true;
    while (is_open && (bits | words_left) != 0) {
        if (bits == 0) {
            word = take_highest_bit(words_left);
            bits = masks[word * MASK_SIZE + own_mask].load();
        }
        is_open = blend_splat(32 * word + take_highest_bit(bits), first_pixel, frame, blended);
    }
    return is_open;
}

// Has a group for each region of each piece: see find_piece.
[shader("compute"), numthreads(BLEND_THREADS, 1, 1)]
void blend_spans(
    uint thread: SV_GroupIndex, uint3 group_id: SV_GroupID, uniform uint turn,
    ConstantBuffer<FrameConstants> frame, RWStructuredBuffer<uint2> lists, StructuredBuffer<float4> ellipses,
    StructuredBuffer<uint4> falloffs, StructuredBuffer<uint> footprints, StructuredBuffer<uint> limits,
    RWStructuredBuffer<float4> layers, RWStructuredBuffer<uint> depths, RWStructuredBuffer<Atomic<uint>> receipts
) {
    defer sign_receipt(thread, group_id, receipts);
    uint group = group_index(group_id);
    Piece span;
    if (!find_span(piece_of(group, frame), frame, lists, span)) return;
    if (span.count == 0 && turn > 0 && turn + 1 < frame.slab_count) return;
    Block block = Block(span.tile, group, thread, frame);

    Eight<Pixels> blended = {};
    bool is_open = false;
    [ForceUnroll] for (uint layer = 0; layer < MAX_LAYERS; layer++) {
        if (has_layer(layer)) {
            Pixels pixels = read_block(block, layer, turn, frame, layers, depths);
            is_open = is_open || pixels.is_open(frame);
            if (span.is_one_of_several) {
                float2 before = pixels.transmittance;
                pixels = {};
                pixels.transmittance = select(before >= frame.stop_transmittance, float2(1), float2(0));
            }
            if (!with_depth()) pixels.depth = 0;
            [ForceUnroll] for (uint column = 0; column < BLOCK_WIDTH; column++) {
                if (limit_count() != 0 && column < block.columns) {
                    pixels.limit[column] = nearness_of_limit(limits[block.in_picture(column, layer, frame)], frame);
                }
            }
            blended[layer] = pixels;
        }
    }

    uint start = span.list_start + span.offset, end = start + span.count;
    uint halves = halves_of(region_offset(group, frame), frame);
    uint own_mask = block_place(thread).y * MASK_ROW + block_place(thread).x;
    if (thread == 0) open_until.store(start);
    while (start < end) {
        [ForceUnroll] for (uint word = 0; word < MASK_WORDS; word++) masks[word * MASK_SIZE + own_mask].store(0);
        barrier();
        if (open_until.load() != start) break;

        Batch batch = pick_batch(start, end, halves, thread, lists);
        for (uint order = thread; order < batch.count; order += BLEND_THREADS) {
            uint splat = splat_at(order);
            uint2 pair = lists[batch.is_picked ? splat_words[splat].x : start + order];
            if ((pair.y & halves) == halves) stage_splat(splat, pair, block, frame, ellipses, falloffs, footprints);
        }
        barrier();
        if ((MASK_WORDS - 1 - thread / REGION) * 32 < batch.count) fill_row(thread * MASK_ROW);
        barrier();

        if (is_open) is_open = blend_batch(own_mask, float2(block.first_pixel - origin_of(block)), frame, blended);
        start = batch.end;
        if (is_open) open_until.store(start);
    }

    if (block.columns == 0) return;
    [ForceUnroll] for (uint layer = 0; layer < MAX_LAYERS; layer++) {
        if (has_layer(layer) && span.is_one_of_several) Partial(group, thread, layer, frame).write(blended[layer], lists);
        else if (has_layer(layer)) write_block(blended[layer], block, layer, turn, frame, layers, depths);
    }
}

// Has a group for each region of each long span that there is room for. A list's first does the work.
[shader("compute"), numthreads(BLEND_THREADS, 1, 1)]
void compose_spans(
    uint thread: SV_GroupIndex, uint3 group_id: SV_GroupID, uniform uint turn,
    ConstantBuffer<FrameConstants> frame, RWStructuredBuffer<uint2> lists, RWStructuredBuffer<float4> layers,
    RWStructuredBuffer<uint> depths, RWStructuredBuffer<Atomic<uint>> receipts
) {
    defer sign_receipt(thread, group_id, receipts);
    uint group = group_index(group_id), regions = 1u << 2 * region_shift(frame);
    Piece span;
    if (!find_span(piece_of(group, frame), frame, lists, span) || !span.is_one_of_several || span.offset != 0) return;
    Block block = Block(span.tile, group, thread, frame);
    if (block.columns == 0) return;

    for (uint layer = 0; layer < frame.layer_count; layer++) {
        Pixels pixels = read_block(block, layer, turn, frame, layers, depths);
        for (uint behind = 0; behind < divide_up(span.length, SPAN) && pixels.is_open(frame); behind++) {
            Pixels partial = Partial(group + behind * regions, thread, layer, frame).read(lists);
            bool2 is_open = pixels.transmittance >= frame.stop_transmittance;
            float2 weight = select(is_open, pixels.transmittance, 0.0);
            pixels.red += weight * partial.red;
            pixels.green += weight * partial.green;
            pixels.blue += weight * partial.blue;
            pixels.depth += weight * partial.depth;
            pixels.transmittance *= select(is_open, partial.transmittance, 1.0);
        }
        write_block(pixels, block, layer, turn, frame, layers, depths);
    }
}
