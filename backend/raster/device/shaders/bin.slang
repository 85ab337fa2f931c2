// Make each tile's list of splats: count them, give each list its place, and fill the lists.
//
// A group's splats are neighbours, so most fall into a few tiles. The group counts those on chip, in
// a window of tiles about one of its splats, and then needs one global atomic for each tile.
// Each kernel's turn is the slab. It passes over the splats of earlier slabs' clusters too.

#include "common.slang"

// Tiles along each side of the window, which has one for each thread.
static const uint WINDOW = 16;
// A splat with more tiles than this is handed to a team of threads, so that it stalls no others.
static const uint FEW_TILES = 16, TEAM = 32;

groupshared Atomic<uint> window_counts[THREADS];
groupshared Atomic<uint> window_anchor;

struct Window {
    uint2 corner;

    bool holds(uint2 tile) { return tile.x - corner.x < WINDOW && tile.y - corner.y < WINDOW; }
    uint cell_of(uint2 tile) { return (tile.y - corner.y) * WINDOW + tile.x - corner.x; }
    uint2 tile_of(uint cell) { return corner + uint2(cell % WINDOW, cell / WINDOW); }
};

// Clears the counts, and centres the window on any of a few splats. Every thread must call it.
Window open_window(uint thread, Footprint footprint, FrameConstants frame) {
    window_counts[thread].store(0);
    if (thread % WINDOW == 0 && footprint.is_drawn()) window_anchor.exchange(footprint.box);
    barrier();
    Footprint anchor = {window_anchor.load(), 0};
    return {max(anchor.pixels(frame).xy >> frame.tile_shift, WINDOW / 2) - WINDOW / 2};
}

uint index_of(uint2 tile, FrameConstants frame) { return tile.y * frame.tiles_across + tile.x; }

bool is_in_band(uint tile, FrameConstants frame) { return tile >= frame.first_tile && tile < frame.end_tile; }

struct TileBox {
    uint2 first, last;
    uint count;

    uint2 after(uint2 tile) { return tile.x < last.x ? uint2(tile.x + 1, tile.y) : uint2(first.x, tile.y + 1); }
    uint2 at(uint index) {
        uint across = last.x - first.x + 1;
        return first + uint2(index % across, index / across);
    }
};

// A splat's tiles, in the rows that the band touches.
TileBox tiles_in_band(Footprint footprint, FrameConstants frame) {
    uint4 tiles = footprint.pixels(frame) >> frame.tile_shift;
    uint top = max(tiles.y, frame.first_tile / frame.tiles_across);
    uint bottom = min(tiles.w, (frame.end_tile - 1) / frame.tiles_across);
    uint count = footprint.is_drawn() && top <= bottom ? (tiles.z - tiles.x + 1) * (bottom - top + 1) : 0;
    return {uint2(tiles.x, top), uint2(tiles.z, bottom), count};
}

// Apart from window_counts, because cards add one to the same word for many threads in one step.
groupshared Atomic<uint> window_ends[THREADS];
groupshared Atomic<uint> visible_splats, drawn_splats, drawn_area;

uint counts_start(uint slab, FrameConstants frame) { return slab * (STEPS + frame.tile_count + 1); }

// Has a thread for each slot. It also drops the splats that are over the budget.
// As `counts` holds the steps from list to list, a splat costs two atomics for each row of tiles.
[shader("compute"), numthreads(THREADS, 1, 1)]
void count_pairs(
    uint thread: SV_GroupIndex, uint3 group_id: SV_GroupID, uniform uint turn,
    ConstantBuffer<FrameConstants> frame, StructuredBuffer<uint> slabs, StructuredBuffer<uint> culled,
    StructuredBuffer<Threshold> thresholds, RWStructuredBuffer<uint> footprints,
    RWStructuredBuffer<Atomic<uint>> counts, RWStructuredBuffer<Atomic<uint>> receipts
) {
    defer sign_receipt(thread, group_id, receipts);
    uint first_slot = group_index(group_id) * THREADS, slot = first_slot + thread;
    uint slots = slot_count(turn, frame, culled), row_start = counts_start(turn, frame);
    if (first_slot >= slots) return;
    Footprint footprint = {NOT_DRAWN, 0};
    if (slot < slots && (frame.slab_count == 1 || is_in_slab(footprints[footprint_index(KEY, slot, frame)], turn, slabs))) {
        footprint.box = footprints[footprint_index(BOX, slot, frame)];
    }
    window_ends[thread].store(0);
    if (thread == 0) {
        visible_splats.store(0);
        drawn_splats.store(0);
        drawn_area.store(0);
    }
    Window window = open_window(thread, footprint, frame);

    if (footprint.is_drawn()) {
        visible_splats.add(1);
        if (frame.budget != NO_LIMIT) {
            Threshold last = thresholds[SELECT_PASSES];
            uint importance = footprints[footprint_index(frame.importance_row, slot, frame)];
            uint rank = footprints[footprint_index(RANK, slot, frame)];
            bool is_over = importance == last.importance ? rank > last.rank : importance > last.importance;
            if (is_over || frame.budget == 0) {
                footprint.box = NOT_DRAWN;
                footprints[footprint_index(BOX, slot, frame)] = NOT_DRAWN;
            }
        }
    }
    if (footprint.is_drawn()) {
        drawn_splats.add(1);
        uint4 pixels = footprint.pixels(frame), tiles = pixels >> frame.tile_shift;
        // On average, a box reaches one cell more along each axis than its size would fill.
        uint2 shifts = uint2(frame.cell_shift_x, frame.cell_shift_y), size = pixels.zw - pixels.xy >> shifts << shifts;
        // Limited, so that the sum of a group cannot overflow.
        uint area = uint(min(float(size.x) * float(size.y) / AREA_UNIT, float(1 << 22)));
        if (area != 0) drawn_area.add(area);
        for (uint row = tiles.y; row <= tiles.w; row++) {
            uint2 first = uint2(tiles.x, row), end = uint2(tiles.z + 1, row);
            if (window.holds(first) && window.holds(end)) {
                window_counts[window.cell_of(first)].add(1);
                window_ends[window.cell_of(end)].add(1);
            } else {
                counts[row_start + STEPS + index_of(first, frame)].add(1);
                counts[row_start + STEPS + index_of(end, frame)].sub(1);
            }
        }
    }
    barrier();

    uint step = window_counts[thread].load() - window_ends[thread].load();
    if (step != 0) counts[row_start + STEPS + index_of(window.tile_of(thread), frame)].add(step);
    if (thread == 0) {
        counts[row_start + VISIBLE_SPLATS].add(visible_splats.load());
        counts[row_start + DRAWN_SPLATS].add(drawn_splats.load());
        uint area = drawn_area.load();
        if (counts[row_start + AREA].add(area) + area > frame.max_area) counts[row_start + IS_HEAVY].store(1);
    }
}

// What a list of this length adds to the frame's pairs, long runs and long spans, and to the lists
// that need more merging than is planned.
uint4 needs_of(uint length, FrameConstants frame) {
    uint runs = divide_up(length, RUN), spans = divide_up(length, SPAN);
    return uint4(length, runs > 1 ? runs : 0, spans > 1 ? spans : 0, runs > 1u << frame.merge_passes ? 1 : 0);
}

// One group does it all, each thread for some tiles in a row.
[shader("compute"), numthreads(THREADS, 1, 1)]
void plan_lists(
    uint thread: SV_GroupIndex, uint3 group_id: SV_GroupID, uniform uint turn, ConstantBuffer<FrameConstants> frame,
    StructuredBuffer<uint> counts, RWStructuredBuffer<uint> culled,
    RWStructuredBuffer<uint> totals, RWStructuredBuffer<uint2> lists, RWStructuredBuffer<uint> cursors,
    RWStructuredBuffer<Atomic<uint>> receipts
) {
    defer sign_receipt(thread, group_id, receipts);
    uint row_start = counts_start(turn, frame), totals_start = turn * (LENGTHS + frame.tile_count);
    // It is read before the barriers below, and written after them.
    bool waits_for_earlier = culled[STALLED] != 0 && culled[STALLED] <= turn;
    uint share = divide_up(frame.tile_count, THREADS);
    uint first = min(thread * share, frame.tile_count), end = min(first + share, frame.tile_count);
    uint4 own = 0, total;
    for (uint tile = first; tile < end; tile++) own.x += counts[row_start + STEPS + tile];
    uint length_before = sum_before(own, thread, total).x;

    own = 0;
    uint length = length_before;
    for (uint tile = first; tile < end; tile++) {
        length += counts[row_start + STEPS + tile];
        totals[totals_start + LENGTHS + tile] = length;
        if (is_in_band(tile, frame)) own += needs_of(length, frame);
    }
    uint4 before = sum_before(own, thread, total);
    // If the pairs are too many for 32 bits, the long runs are too many for their table.
    uint clusters = 0;
    for (uint index = 0; index < (turn + 1) * frame.page_count; index++) clusters += culled[VISIBLE_CLUSTERS + index];
    bool fits = !waits_for_earlier && clusters <= frame.slot_capacity / CLUSTER
        && total.x <= frame.pair_capacity && total.y <= frame.first_long_span - frame.first_long_run
        && total.z <= frame.first_pair - frame.first_long_span && total.w == 0
        && (counts[row_start + IS_HEAVY] == 0 || frame.max_area == NO_LIMIT);
    if (thread == 0) {
        if (!waits_for_earlier) culled[STALLED] = fits ? 0 : turn + 1;
        lists[STATUS] = fits ? 1 : 0;
        lists[TABLE_LENGTHS] = total.yz;
        totals[totals_start + FITS] = fits ? 1 : 0;
        totals[totals_start + WAS_HEAVY] = counts[row_start + IS_HEAVY];
        totals[totals_start + AFTER_CULLING] = culled[CULLED_SPLATS];
        totals[totals_start + AFTER_PROJECTION] = counts[row_start + VISIBLE_SPLATS];
        totals[totals_start + AFTER_BUDGET] = counts[row_start + DRAWN_SPLATS];
        totals[totals_start + HIDDEN] = culled[HIDDEN_SPLATS];
        totals[totals_start + CLUSTERS] = clusters;
        totals[totals_start + PAIRS] = total.x;
        totals[totals_start + LONG_RUNS] = total.y;
        totals[totals_start + LONG_SPANS] = total.z;
    }
    if (!fits) return;

    length = length_before;
    before += uint4(frame.first_pair, frame.first_long_run, frame.first_long_span, 0);
    for (uint tile = first; tile < end; tile++) {
        length += counts[row_start + STEPS + tile];
        if (!is_in_band(tile, frame)) continue;
        uint4 needs = needs_of(length, frame);
        lists[TILES + tile] = uint2(before.x, length);
        cursors[tile] = before.x;
        for (uint run = 0; run < needs.y; run++) lists[before.y + run] = uint2(tile, run);
        for (uint span = 0; span < needs.z; span++) lists[before.z + span] = uint2(tile, span);
        before += needs;
    }
}

groupshared uint large_slots[THREADS];
groupshared Atomic<uint> large_count;

Footprint footprint_at(uint slot, FrameConstants frame, StructuredBuffer<uint> footprints) {
    return {footprints[footprint_index(BOX, slot, frame)], footprints[footprint_index(KEY, slot, frame)]};
}

uint2 pair_of(Footprint footprint, uint slot, uint2 tile, FrameConstants frame) {
    uint4 pixels = footprint.pixels(frame);
    uint2 middle = 2 * tile + 1 << frame.tile_shift - 1;
    uint halves = (pixels.x < middle.x ? LEFT_HALF : 0) | (pixels.z >= middle.x ? RIGHT_HALF : 0)
        | (pixels.y < middle.y ? TOP_HALF : 0) | (pixels.w >= middle.y ? BOTTOM_HALF : 0);
    return uint2(footprint.key, halves | slot);
}

// Has a thread for each slot. A list is in no order yet.
[shader("compute"), numthreads(THREADS, 1, 1)]
void scatter_pairs(
    uint thread: SV_GroupIndex, uint3 group_id: SV_GroupID, uniform uint turn,
    ConstantBuffer<FrameConstants> frame, StructuredBuffer<uint> slabs, StructuredBuffer<uint> culled,
    StructuredBuffer<uint> footprints, RWStructuredBuffer<Atomic<uint>> cursors,
    RWStructuredBuffer<uint2> lists, RWStructuredBuffer<Atomic<uint>> receipts
) {
    defer sign_receipt(thread, group_id, receipts);
    uint first_slot = group_index(group_id) * THREADS, slot = first_slot + thread;
    uint slots = slot_count(turn, frame, culled);
    if (first_slot >= slots || lists[STATUS].x == 0) return;
    Footprint footprint = {NOT_DRAWN, 0};
    if (slot < slots) footprint = footprint_at(slot, frame, footprints);
    if (!is_in_slab(footprint.key, turn, slabs)) footprint.box = NOT_DRAWN;
    if (thread == 0) large_count.store(0);
    Window window = open_window(thread, footprint, frame);

    TileBox box = tiles_in_band(footprint, frame);
    bool is_small = box.count <= FEW_TILES && window.holds(box.first) && window.holds(box.last);
    uint own_count = is_small ? box.count : 0;
    if (box.count > own_count) large_slots[large_count.add(1)] = slot;
    uint2 tile = box.first;
    for (uint index = 0; index < own_count; index++) {
        if (is_in_band(index_of(tile, frame), frame)) window_counts[window.cell_of(tile)].add(1);
        tile = box.after(tile);
    }
    barrier();

    // Each count becomes the place of the group's first pair in that tile's list.
    uint count = window_counts[thread].load();
    if (count != 0) window_counts[thread].store(cursors[index_of(window.tile_of(thread), frame)].add(count));
    barrier();

    tile = box.first;
    for (uint index = 0; index < own_count; index++) {
        if (is_in_band(index_of(tile, frame), frame)) {
            lists[window_counts[window.cell_of(tile)].add(1)] = pair_of(footprint, slot, tile, frame);
        }
        tile = box.after(tile);
    }
    uint large = large_count.load();
    for (uint entry = thread / TEAM; entry < large; entry += THREADS / TEAM) {
        uint large_slot = large_slots[entry];
        Footprint large_footprint = footprint_at(large_slot, frame, footprints);
        TileBox large_box = tiles_in_band(large_footprint, frame);
        for (uint index = thread % TEAM; index < large_box.count; index += TEAM) {
            uint2 large_tile = large_box.at(index);
            uint tile_index = index_of(large_tile, frame);
            if (is_in_band(tile_index, frame)) {
                lists[cursors[tile_index].add(1)] = pair_of(large_footprint, large_slot, large_tile, frame);
            }
        }
    }
}
