// What all kernels share. docs/rasterizer.md describes the frame that they draw together.
//
// Four rules keep them right on every card:
// - None uses subgroups, whose width differs from card to card, and no group waits for another.
// - None relies on arithmetic with NaN or infinity, because Metal compiles with fast maths.
// - None has more than MAX_STORAGE_BUFFERS.
// - Atomics decide only where a thing is stored. The sort's order is total, so the bits never vary.

#include "../generated/layout.slang"

static const uint ALL_BITS = 0xFFFFFFFFu, SIGN_BIT = 0x80000000u, INFINITY_BITS = 0x7F800000u;
// Stands for infinity.
static const float HUGE = 3e38;

bool is_finite(uint float_bits) { return (float_bits & INFINITY_BITS) != INFINITY_BITS; }

float3 vector_of(Triple triple) { return float3(triple.x, triple.y, triple.z); }

View view_of(StructuredBuffer<uint> instances, uint index) {
    return read_view(instances, index * (VIEW_WORDS + PLACEMENT_WORDS));
}

Placement placement_of(StructuredBuffer<uint> instances, uint index) {
    return read_placement(instances, index * (VIEW_WORDS + PLACEMENT_WORDS) + VIEW_WORDS);
}

// A float's bits rise with it, once a negative one's are all flipped, and a positive one's sign.
uint depth_key_of(float depth) {
    uint bits = asuint(depth);
    return bits > SIGN_BIT ? ~bits : bits | SIGN_BIT;
}

uint group_index(uint3 group_id) { return group_id.y * GRID_WIDTH + group_id.x; }

uint divide_up(uint dividend, uint divisor) { return (dividend + (divisor - 1)) / divisor; }

void barrier() { GroupMemoryBarrierWithGroupSync(); }

// A projected splat is one of these, and one float4 in each of three more buffers:
//   ellipses: X, Y, UX, UY.  falloffs: VY, LOG2_OPACITY, SLOPE_X, SLOPE_Y.  colours: RGB, DEPTH.
// rules.py says what those mean. Apart, each of them fits one binding for three times the splats.
struct Footprint {
    // The first and last pixels in reach, each as x | y << 16. First is ALL_BITS if it is not drawn.
    uint first, last;
    // The depth's. Under a budget it is the flipped importance instead, until count_pairs has run.
    uint key;
    uint rank;  // breaks ties: no two splats of a frame have the same

    __init(uint4 words) { first = words.x; last = words.y; key = words.z; rank = words.w; }
    bool is_drawn() { return first != ALL_BITS; }
    // Left, top, right and bottom, the last two included.
    uint4 pixels() { return uint4(first & 0xFFFF, first >> 16, last & 0xFFFF, last >> 16); }
};
static const uint4 NOT_DRAWN = uint4(ALL_BITS, 0, 0, 0);

// A launch that is for one page in one slab.
struct Turn {
    uint slab, page;

    __init(uint turn, FrameConstants frame) { slab = turn / frame.page_count; page = turn % frame.page_count; }
};

// slabs: the depth keys at which they start, and at which the last ends.
bool is_in_slab(uint key, uint slab, StructuredBuffer<uint> slabs) { return key >= slabs[slab] && key < slabs[slab + 1]; }

// The clusters that earlier turns listed. Each takes CLUSTER slots.
uint clusters_before(uint turn, StructuredBuffer<uint> culled) {
    uint count = 0;
    for (uint index = 0; index < turn; index++) count += culled[VISIBLE_CLUSTERS + index];
    return count;
}

// How many slots were projected, up to the end of a slab. Zero if the buffers are too small.
uint slot_count(uint slab, FrameConstants frame, StructuredBuffer<uint> culled) {
    uint clusters = clusters_before((slab + 1) * frame.page_count, culled);
    return clusters <= frame.slot_capacity / CLUSTER && culled[STALLED] == 0 ? clusters * CLUSTER : 0;
}

float nearness_of(float depth, FrameConstants frame) { return frame.orthographic != 0 ? -depth : 1 / max(depth, 1e-30); }

// Nothing is farther than an infinite limit, not even a plane beyond its horizon.
float nearness_of_limit(uint bits, FrameConstants frame) {
    if (is_finite(bits)) return nearness_of(asfloat(bits), frame);
    return bits == (SIGN_BIT | INFINITY_BITS) ? HUGE : -HUGE;
}

uint2 largest_cells(FrameConstants frame) { return (uint2(frame.width, frame.height) + (LARGEST_CELL - 1)) / LARGEST_CELL; }

// log2 of the side of a cell, in pixels.
uint cell_shift(uint level) { return 2 + 2 * level; }

// In the buffer `horizons`, which has the finest level first.
uint horizon_index(uint level, uint2 cell, FrameConstants frame) {
    uint2 cells = largest_cells(frame) * (LARGEST_CELL / 4);
    uint start = 0;
    for (uint finer = 0; finer < level; finer++) {
        start += cells.x * cells.y;
        cells /= 4;
    }
    return start + cell.y * cells.x + cell.x;
}

groupshared uint4 running_sums[THREADS];

// The sum of `value` over the threads before this one. Every thread of the group must call it.
uint4 sum_before(uint4 value, uint thread, out uint4 total) {
    uint4 sum = value;
    for (uint distance = 1; distance < THREADS; distance *= 2) {
        running_sums[thread] = sum;
        barrier();
        if (thread >= distance) sum += running_sums[thread - distance];
        barrier();
    }
    running_sums[thread] = sum;
    barrier();
    total = running_sums[THREADS - 1];
    barrier();
    return sum - value;
}

// A run or a span of one tile's list.
struct Piece {
    uint tile, list_start, length;
    uint offset, count;  // in the list
    bool is_one_of_several;
};

// The pieces of a frame are numbered: first those of the long lists, which are in a table and take
// the longest, and then one for each tile of the band. False if this one has nothing to do.
bool find_piece(
    uint index, uint size, uint table, uint table_length, FrameConstants frame, RWStructuredBuffer<uint2> lists, out Piece piece
) {
    piece = {};
    bool is_in_table = index < table_length;
    if (lists[STATUS].x == 0 || index >= table_length + frame.end_tile - frame.first_tile) return false;
    uint2 entry = is_in_table ? lists[table + index] : uint2(frame.first_tile + index - table_length, 0);
    uint2 list = lists[TILES + entry.x];
    piece = {entry.x, list.x, list.y, entry.y * size, min(list.y - entry.y * size, size), is_in_table};
    return is_in_table || list.y <= size;
}

bool find_run(uint index, FrameConstants frame, RWStructuredBuffer<uint2> lists, out Piece run) {
    return find_piece(index, RUN, frame.first_long_run, lists[TABLE_LENGTHS].x, frame, lists, run);
}

bool find_span(uint index, FrameConstants frame, RWStructuredBuffer<uint2> lists, out Piece span) {
    return find_piece(index, SPAN, frame.first_long_span, lists[TABLE_LENGTHS].y, frame, lists, span);
}
