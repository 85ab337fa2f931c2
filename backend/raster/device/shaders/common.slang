// What all kernels share. docs/rasterizer.md describes the frame that they draw together.
//
// Five rules keep them right on every card:
// - None uses subgroups, whose width differs from card to card, and no group waits for another.
// - None relies on arithmetic with NaN or infinity, because Metal compiles with fast maths.
// - None has more than MAX_STORAGE_BUFFERS.
// - Atomics decide only where a thing is stored. The sort's order is total, so the bits never vary.
// - None has a local array, to which wgpu would give a stride that Vulkan forbids. See Eight.

#include "../generated/layout.slang"

static const uint ALL_BITS = 0xFFFFFFFFu, SIGN_BIT = 0x80000000u, INFINITY_BITS = 0x7F800000u;
// Stands for infinity.
static const float HUGE = 3e38;

bool is_finite(uint float_bits) { return (float_bits & INFINITY_BITS) != INFINITY_BITS; }

float3 vector_of(Triple triple) { return float3(triple.x, triple.y, triple.z); }

View view_of(StructuredBuffer<uint4> instances, uint index) {
    return read_view(instances, index * (VIEW_QUADS + PLACEMENT_QUADS));
}

Placement placement_of(StructuredBuffer<uint4> instances, uint index) {
    return read_placement(instances, index * (VIEW_QUADS + PLACEMENT_QUADS) + VIEW_QUADS);
}

// A float's bits rise with it, once a negative one's are all flipped, and a positive one's sign.
uint depth_key_of(float depth) {
    uint bits = asuint(depth);
    return bits > SIGN_BIT ? ~bits : bits | SIGN_BIT;
}

float depth_of(uint key) { return asfloat(key >= SIGN_BIT ? key ^ SIGN_BIT : ~key); }

uint group_index(uint3 group_id) { return group_id.y * GRID_WIDTH + group_id.x; }

uint divide_up(uint dividend, uint divisor) { return (dividend + (divisor - 1)) / divisor; }

void barrier() { GroupMemoryBarrierWithGroupSync(); }

// Every group of every kernel does this as it ends, so that the host can tell that all of them ran.
void sign_receipt(uint thread, uint3 group_id, RWStructuredBuffer<Atomic<uint>> receipts) {
    if (thread == 0) receipts[group_id.x % RECEIPT_COUNTERS].add(1);
}

// In place of a local array. With constant indices, the items that are used stay in registers.
struct Eight<Item> {
    Item a, b, c, d, e, f, g, h;

    __subscript(uint index) -> Item {
        [ForceInline] get {
            if (index == 0) return a;
            if (index == 1) return b;
            if (index == 2) return c;
            if (index == 3) return d;
            if (index == 4) return e;
            if (index == 5) return f;
            if (index == 6) return g;
            return h;
        }
        [ForceInline] set {
            if (index == 0) a = newValue;
            if (index == 1) b = newValue;
            if (index == 2) c = newValue;
            if (index == 3) d = newValue;
            if (index == 4) e = newValue;
            if (index == 5) f = newValue;
            if (index == 6) g = newValue;
            if (index == 7) h = newValue;
        }
    }
};

// A projected splat has a word in each row of `footprints`, and four in each of two more buffers:
//   ellipses: X, Y, UX, UY.  falloffs: VY, LOG2_OPACITY, and its colour as an encoded triple.
// rules.py says what those mean. Apart, each of them fits one binding for three times the splats.
uint footprint_index(uint row, uint slot, FrameConstants frame) { return row * frame.slot_capacity + slot; }

// Its first cell is after its last.
static const uint NOT_DRAWN = 0xFFFF;

uint cell_of(uint2 pixel, FrameConstants frame) {
    return pixel.x >> frame.cell_shift_x | pixel.y >> frame.cell_shift_y << frame.column_bits;
}

// What binning needs of a projected splat.
struct Footprint {
    uint box;  // the first cell in reach, and above it the last: see cell_of
    uint key;

    bool is_drawn() { return box != NOT_DRAWN; }

    // Of its cells: left, top, right and bottom, the last two included.
    uint4 pixels(FrameConstants frame) {
        uint2 cells = uint2(box & 0xFFFF, box >> 16);
        uint2 columns = cells & (1u << frame.column_bits) - 1, rows = cells >> frame.column_bits;
        uint2 shifts = uint2(frame.cell_shift_x, frame.cell_shift_y);
        uint2 end = min(uint2(columns.y + 1, rows.y + 1) << shifts, uint2(frame.width, frame.height));
        return uint4(uint2(columns.x, rows.x) << shifts, end - 1);
    }
};

// A pair is a depth's key, and then a slot under these bits: the halves of the tile that it reaches.
static const uint LEFT_HALF = 1u << SLOT_BITS, RIGHT_HALF = LEFT_HALF << 1;
static const uint TOP_HALF = LEFT_HALF << 2, BOTTOM_HALF = LEFT_HALF << 3;

uint slot_of(uint2 pair) { return pair.y & LEFT_HALF - 1; }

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
